// Builds the two WebAssembly modules into pkg/, with their bindings and their types.
import { readFileSync, writeFileSync } from "node:fs";
import { WASM_TARGET, modified, output, run, say, start } from "./tools.js";

/** Each module's name, which is its Cargo profile's too, and the crate's feature that makes it. */
const MODULES = { core: "web", extras: "extras" };

/** @param {string} name @param {string} feature */
async function buildModule(name, feature) {
  const options = ["--lib", "--crate-type=cdylib", `--features=${feature}`, `--profile=${name}`];
  await start(keepSimd({ ...process.env }), "cargo", "rustc", "--locked", ...options, `--target=${WASM_TARGET}`);
  const { target_directory } = JSON.parse(output("cargo", "metadata", "--format-version=1", "--no-deps") ?? "{}");
  const compiled = `${target_directory}/${WASM_TARGET}/${name}/knightwork.wasm`;
  if (modified(compiled) < modified(`pkg/${name}_bg.wasm`)) return;
  say(`Generating the bindings of ${name} (the first time, this builds the generator)`);
  run("cargo", "run", "--locked", "--package=bindgen", "--profile=tool", "--", compiled, "pkg", name);
}

/** The package's entry takes its module inlined, and its types without the functions, which need the DOM's. */
function packModule() {
  writeFileSync("pkg/module.d.ts", "declare const base64: string;\nexport default base64;\n");
  writeFileSync("pkg/module.js", `export default "${readFileSync("pkg/extras_bg.wasm", "base64")}";\n`);
  const declarations = readFileSync("pkg/extras.d.ts", "utf8");
  writeFileSync("pkg/types.d.ts", declarations.slice(0, declarations.search(/^export class/m)));
}

/** Cargo takes a user's own flags in place of those in .cargo/config.toml. @param {NodeJS.ProcessEnv} environment */
export function keepSimd(environment) {
  for (const [name, separator] of Object.entries({ RUSTFLAGS: " ", CARGO_ENCODED_RUSTFLAGS: "\x1f" })) {
    const own = environment[name];
    if (own !== undefined) environment[name] = [own, "-Ctarget-feature=+simd128"].filter(Boolean).join(separator);
  }
  return environment;
}

export async function buildModules() {
  say("Compiling the solvers to WebAssembly");
  await Promise.all(Object.entries(MODULES).map(([name, feature]) => buildModule(name, feature)));
  packModule();
}
