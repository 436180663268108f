// Runs the build's tools, and installs the ones that are missing.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const WASM_TARGET = "wasm32-unknown-unknown";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

// npm hands its options down to `prepare`. After `npm install --global`, for one, our `npm ci` would be global too.
for (const option of ["call", "dry_run", "global", "location", "package"]) delete process.env[`npm_config_${option}`];

/** @param {string} message @returns {never} */
export function stop(message) {
  console.error(message);
  process.exit(1);
}

/** @param {string} message */
export function say(message) {
  // Standard output stays clean for `npm pack --json`, which runs the build.
  console.error(`» ${message}`);
}

/** npm and npx are batch files on Windows, which only a shell can start. @param {string} command */
const needsShell = (command) => process.platform === "win32" && ["npm", "npx"].includes(command);

/** @param {string} command @param {string[]} args */
export function succeeds(command, ...args) {
  return spawnSync(command, args, { stdio: "inherit", shell: needsShell(command) }).status === 0;
}

/** @param {string} command @param {string[]} args */
export function run(command, ...args) {
  if (!succeeds(command, ...args)) stop(`Failed: ${[command, ...args].join(" ")}`);
}

/** As `run`, but asynchronous, so that commands can run side by side. @param {NodeJS.ProcessEnv} env @param {string} command @param {string[]} args */
export async function start(env, command, ...args) {
  const child = spawn(command, args, { stdio: "inherit", env });
  // If another command fails and so ends the build, this one must not run on.
  process.once("exit", () => child.kill());
  const [status] = await once(child, "exit");
  if (status !== 0) stop(`Failed: ${[command, ...args].join(" ")}`);
}

/** What a command prints, or undefined if it fails or is missing. @param {string} command @param {string[]} args */
export function output(command, ...args) {
  const { status, stdout } = spawnSync(command, args, { encoding: "utf8", maxBuffer: 1 << 26 });
  return status === 0 ? stdout.trim() : undefined;
}

/** Where Cargo builds, which a user's settings may move. @returns {string} */
export const targetFolder = () =>
  JSON.parse(output("cargo", "metadata", "--format-version=1", "--no-deps") ?? "{}").target_directory;

/** When a file was last changed, in milliseconds, or 0 if there is none. @param {string} path */
export const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Whether the version in a text such as "rustc 1.95.0" is at least `major.minor`. @param {string | undefined} text @param {number} major @param {number} minor */
function isAtLeast(text, major, minor) {
  const [, first = 0, second = 0] = (/(\d+)\.(\d+)/.exec(text ?? "") ?? []).map(Number);
  return first > major || (first === major && second >= minor);
}

/** Whether Vite runs on this version of Node. @param {string} version */
export const isSupportedNode = (version) =>
  isAtLeast(version, 22, 12) || (isAtLeast(version, 20, 19) && !isAtLeast(version, 21, 0));

const EMPTY_CRATE = `[package]
name = "probe"
edition = "2024"
[[bin]]
name = "probe"
path = "main.rs"
[workspace]
`;

/**
 * What Cargo says if it cannot link an empty program, or else undefined. rustup brings no linker, and even a build for
 * WebAssembly needs one, for its macros. Asking Cargo, and not looking for `cc`, respects a linker of the user's choice.
 */
function linkerFailure() {
  const folder = mkdtempSync(join(tmpdir(), "knightwork-linker-"));
  try {
    const manifest = join(folder, "Cargo.toml");
    writeFileSync(manifest, EMPTY_CRATE);
    writeFileSync(join(folder, "main.rs"), "fn main() {}");
    const args = ["build", "--quiet", `--manifest-path=${manifest}`, `--target-dir=${join(folder, "target")}`];
    const { status, stderr } = spawnSync("cargo", args, { encoding: "utf8" });
    return status !== 0 && /\blink(er|ing) /.test(stderr) ? stderr.trim() : undefined;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

const LINKER_ADVICE = `A C linker is needed, and Rust found none that works. Install one, and try again:
  Debian or Ubuntu  sudo apt install build-essential
  Fedora            sudo dnf install gcc
  macOS             xcode-select --install
  Windows           Visual Studio's Build Tools, with "Desktop development with C++"`;

/** Stops unless Node, Rust and a linker are there, and installs Rust's WebAssembly target and the npm packages. */
export function prepareTools() {
  if (!isSupportedNode(process.version)) stop("Node 20.19, or 22.12 or later, is needed. See https://nodejs.org");
  const rust = output("rustc", "--version");
  if (!rust) stop("Rust is needed. Install it from https://rustup.rs, then run: rustup default stable");
  if (!isAtLeast(rust, 1, 90)) stop("Rust 1.90 or later is needed. Run: rustup update stable");
  const failure = linkerFailure();
  if (failure) stop(`${failure}\n\n${LINKER_ADVICE}`);
  if (!existsSync(output("rustc", "--print", "target-libdir", "--target", WASM_TARGET) ?? "")) {
    say("Adding Rust's WebAssembly target");
    if (!succeeds("rustup", "target", "add", WASM_TARGET)) stop(`Install Rust's ${WASM_TARGET} target, and try again.`);
  }
  if (modified("node_modules/.package-lock.json") < modified("package-lock.json")) {
    say("Installing npm packages");
    run("npm", "ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund");
  }
}
