// Writes the licence notices of all that the page bundles. Vite lists the npm packages, and Cargo the crates.
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { WASM_TARGET, output } from "./run.js";

export const LICENSES_FILE = "licenses.md";

/** @typedef {{ name: string, version: string, license: string, source: string | null, manifest_path: string }} Crate */

/** @param {string[]} args */
function askCargo(...args) {
  const answer = output("cargo", ...args, "--locked", "--all-features");
  if (answer === undefined) throw new Error(`The crates' licences cannot be listed, as cargo ${args[0]} failed.`);
  return answer;
}

/**
 * The notices of the other projects' crates that are compiled into one of ours.
 * `cargo metadata` knows where their files are, but it also lists macros and the tests' crates, which `cargo tree` omits.
 * @param {string} ours
 * @param {string} target
 */
export function crateNotices(ours, target) {
  const tree = askCargo(
    "tree",
    `--package=${ours}`,
    `--target=${target}`,
    "--edges=normal,no-proc-macro",
    "--prefix=none",
  );
  // A line is like "serde v1.0.230", with remarks after it.
  const compiled = new Set(tree.split("\n").map((line) => line.trim().split(" ", 2).join(" ")));
  /** @type {Crate[]} */
  const crates = JSON.parse(askCargo("metadata", "--format-version=1", `--filter-platform=${target}`)).packages;
  const used = crates.filter(({ name, version, source }) => source !== null && compiled.has(`${name} v${version}`));
  return used.map(crateNotice).join("\n\n");
}

/** A crate's section, in the form that Vite gives a package's. @param {Crate} crate */
function crateNotice({ name, version, license, manifest_path }) {
  const folder = dirname(manifest_path);
  const files = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice)/i.test(entry.name))
    .map((entry) => entry.name);
  // Of a choice such as "MIT OR Apache-2.0" we take MIT, whose text is a tenth as long.
  const mitFile = license.includes(" AND ") ? undefined : files.find((file) => /MIT/i.test(file));
  const texts = (mitFile ? [mitFile] : files).map((file) => readFileSync(join(folder, file), "utf8").trim());
  return [`## ${name} - ${version} (${license})`, ...texts].join("\n\n");
}

/** @param {string} packageNotices */
function allNotices(packageNotices) {
  const sections = [
    packageNotices.trim(),
    "# Rust crates",
    "The WebAssembly holds parts of Rust's standard library (MIT OR Apache-2.0), and these crates:",
    crateNotices("knightwork", WASM_TARGET),
    "# Source code",
    "Each package above is unchanged, and its source is published under its name and version on npm or crates.io.",
    "# Knightwork",
    readFileSync("LICENSE", "utf8").trim(),
  ];
  return `${sections.join("\n\n")}\n`;
}

/** Has Vite write its list of licences, and completes it. */
export const licenses = /** @type {import("vite").Plugin} */ ({
  name: "licenses",
  apply: "build",
  config: () => ({ build: { license: { fileName: LICENSES_FILE } } }),
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      const file = bundle[LICENSES_FILE];
      if (file?.type !== "asset") throw new Error(`Vite did not write ${LICENSES_FILE}.`);
      file.source = allNotices(String(file.source));
    },
  },
});
