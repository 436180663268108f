// Builds the WebAssembly modules into pkg/, with their bindings and their types.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { WASM_TARGET, modified, output, run, say, start, targetFolder } from "./run.js";

/** The WebAssembly modules. Each is made by the crate's feature of the same name. */
const MODULES = ["page", "solvers", "readers"];

/** Options of LLVM that give the speed of `opt-level = 3` in two thirds of its size. */
const LLVM_FLAGS = [
  "inline-threshold=40",
  // Only the loops over eight leaps gain from unrolling.
  "unroll-threshold=400",
  "unroll-full-max-count=8",
  "unroll-runtime=false",
  "unroll-peel-max-count=0",
  // Vectorise each loop once, without extra copies for its remainder or for arrays that overlap.
  "force-vector-interleave=1",
  "enable-epilogue-vectorization=false",
  "runtime-memory-check-threshold=1",
].map((it) => `-Cllvm-args=-${it}`);

/** LLVM's options are internal, and any release may drop one. The build then does without it, and is only larger. */
export function supportedLlvmFlags(rustc = process.env.RUSTC || "rustc") {
  return LLVM_FLAGS.filter((flag) => {
    const isSupported = output(rustc, flag, `--target=${WASM_TARGET}`, "--print=cfg") !== undefined;
    if (!isSupported) say(`This compiler lacks ${flag}, so the modules are built without it`);
    return isSupported;
  });
}

/** @param {string} name @param {"module" | "draft"} profile @param {string[]} llvmFlags */
async function buildModule(name, profile, llvmFlags) {
  // Each module has a folder of its own. In one folder Cargo would build them in turn, and all as knightwork.wasm.
  const folder = `${targetFolder()}/${name}`;
  const options = [
    "--lib",
    "--crate-type=cdylib",
    `--features=${name}`,
    `--profile=${profile}`,
    `--target-dir=${folder}`,
  ];
  await start(
    keepSimd({ ...process.env }),
    "cargo",
    "rustc",
    "--locked",
    ...options,
    `--target=${WASM_TARGET}`,
    "--",
    ...llvmFlags,
    "-Cno-vectorize-slp",
  );
  const compiled = `${folder}/${WASM_TARGET}/${profile}/knightwork.wasm`;
  // The stamp records which compiled file the bindings in pkg/ were generated from.
  const stamp = `pkg/${name}.stamp`;
  const source = `${compiled} ${modified(compiled)}`;
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === source) return;
  say(`Generating the bindings of ${name} (the first time, this builds the generator)`);
  run("cargo", "run", "--locked", "--package=bindgen", "--profile=tool", "--", compiled, "pkg", name);
  packModule(name);
  if (name === "page") await writeLimits();
  writeFileSync(stamp, source);
}

/**
 * Writes what the package's entries import: the module as base64, and its data types. The functions' declarations are
 * cut off, as they name DOM types, which a user's project may lack.
 * @param {string} name
 */
function packModule(name) {
  writeFileSync(`pkg/${name}-base64.d.ts`, "declare const base64: string;\nexport default base64;\n");
  writeFileSync(`pkg/${name}-base64.js`, `export default "${readFileSync(`pkg/${name}_bg.wasm`, "base64")}";\n`);
  const declarations = readFileSync(`pkg/${name}.d.ts`, "utf8");
  writeFileSync(`pkg/${name}-types.d.ts`, declarations.slice(0, declarations.search(/^export (class|function)/m)));
}

/** Writes Rust's limits as the constants of `#limits`, which can be used before any module has loaded. */
async function writeLimits() {
  // The query keeps `npm run dev` from reusing the bindings of an earlier build.
  const page = await import(`${pathToFileURL("pkg/page.js")}?${Date.now()}`);
  page.initSync({ module: readFileSync("pkg/page_bg.wasm") });
  const limits = Object.entries(page.limits());
  const constants = limits.map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`);
  const types = limits.map(([name]) => `export const ${name}: import("./page.js").Limits["${name}"];\n`);
  writeFileSync("pkg/limits.js", constants.join(""));
  writeFileSync("pkg/limits.d.ts", types.join(""));
}

/**
 * Adds the flag for SIMD to a user's RUSTFLAGS, as Cargo takes those in place of the flags in .cargo/config.toml.
 * @param {NodeJS.ProcessEnv} environment
 */
export function keepSimd(environment) {
  for (const [name, separator] of Object.entries({ RUSTFLAGS: " ", CARGO_ENCODED_RUSTFLAGS: "\x1f" })) {
    const own = environment[name];
    if (own !== undefined) environment[name] = [own, "-Ctarget-feature=+simd128"].filter(Boolean).join(separator);
  }
  return environment;
}

/** @param {"module" | "draft"} profile */
export async function buildModules(profile) {
  say("Compiling the Rust to WebAssembly");
  const llvmFlags = supportedLlvmFlags();
  await Promise.all(MODULES.map((name) => buildModule(name, profile, llvmFlags)));
}
