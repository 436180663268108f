// Builds the two WebAssembly modules into pkg/, with their bindings and their types.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { WASM_TARGET, modified, run, say, start, targetFolder } from "./run.js";

/** Each is made by the crate's feature of the same name. */
const MODULES = ["solvers", "readers"];

/** These give level 3's speed in two thirds of its size. */
const TUNING = [
  "inline-threshold=40",
  // Only the loops over eight leaps gain from unrolling.
  "unroll-threshold=400",
  "unroll-full-max-count=8",
  "unroll-runtime=false",
  "unroll-peel-max-count=0",
  // One plain vector loop is enough, without variants.
  "force-vector-interleave=1",
  "enable-epilogue-vectorization=false",
  "runtime-memory-check-threshold=1",
].map((it) => `-Cllvm-args=-${it}`);

/** @param {string} name @param {"module" | "draft"} profile */
async function buildModule(name, profile) {
  // Cargo would build the two in turn in one folder, and give both one name.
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
    ...TUNING,
    "-Cno-vectorize-slp",
  );
  const compiled = `${folder}/${WASM_TARGET}/${profile}/knightwork.wasm`;
  const [stamp, source] = [`pkg/${name}.stamp`, `${compiled} ${modified(compiled)}`];
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === source) return;
  say(`Generating the bindings of ${name} (the first time, this builds the generator)`);
  run("cargo", "run", "--locked", "--package=bindgen", "--profile=tool", "--", compiled, "pkg", name);
  packModule(name);
  writeFileSync(stamp, source);
}

/** The package's entry takes a module inlined, and its types without the functions, which need the DOM's. @param {string} name */
function packModule(name) {
  writeFileSync(`pkg/${name}-base64.d.ts`, "declare const base64: string;\nexport default base64;\n");
  writeFileSync(`pkg/${name}-base64.js`, `export default "${readFileSync(`pkg/${name}_bg.wasm`, "base64")}";\n`);
  const declarations = readFileSync(`pkg/${name}.d.ts`, "utf8");
  writeFileSync(`pkg/${name}-types.d.ts`, declarations.slice(0, declarations.search(/^export (class|function)/m)));
}

/** Cargo takes a user's own flags in place of those in .cargo/config.toml. @param {NodeJS.ProcessEnv} environment */
export function keepSimd(environment) {
  for (const [name, separator] of Object.entries({ RUSTFLAGS: " ", CARGO_ENCODED_RUSTFLAGS: "\x1f" })) {
    const own = environment[name];
    if (own !== undefined) environment[name] = [own, "-Ctarget-feature=+simd128"].filter(Boolean).join(separator);
  }
  return environment;
}

/** @param {"module" | "draft"} profile */
export async function buildModules(profile) {
  say("Compiling the solvers and the readers to WebAssembly");
  await Promise.all(MODULES.map((name) => buildModule(name, profile)));
}
