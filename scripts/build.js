// Builds the package into pkg/ and the page into dist/.
import { readFileSync, writeFileSync } from "node:fs";
import { WASM_TARGET, bringTools, modified, output, run, say } from "./tools.js";

function buildModule() {
  say("Compiling the solvers to WebAssembly");
  const options = ["--lib", "--crate-type=cdylib", "--features=web", "--profile=wasm", `--target=${WASM_TARGET}`];
  run("cargo", "rustc", "--locked", ...options);
  const { target_directory } = JSON.parse(output("cargo", "metadata", "--format-version=1", "--no-deps") ?? "{}");
  const compiled = `${target_directory}/${WASM_TARGET}/wasm/knightwork.wasm`;
  if (modified(compiled) < modified("pkg/module.js")) return;

  say("Generating the bindings (the first time, this builds the generator)");
  run("cargo", "run", "--locked", "--package=bindgen", "--profile=tool", "--", compiled, "pkg");
  writeFileSync("pkg/module.d.ts", "declare const base64: string;\nexport default base64;\n");
  writeFileSync("pkg/module.js", `export default "${readFileSync("pkg/wasm_bg.wasm", "base64")}";\n`);
}

bringTools();
buildModule();
say("Building the package and the page");
run("npx", "tsc", "--project", "lib");
// These need Vite, which may only now have been installed.
const { build } = await import("vite");
const { buildSingleFile } = await import("./single-file.js");
await build({ logLevel: "warn" });
await buildSingleFile();
