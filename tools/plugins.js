// What the page's build needs in order to run users' programs.
import { readFileSync, statSync } from "node:fs";
import serveStatic from "serve-static";
import { build } from "vite";

const PYODIDE = "node_modules/pyodide";
const PYODIDE_FILES = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide.mjs", "pyodide.asm.mjs", "pyodide-lock.json"];

/** `import text from "./file.ts?script"` gives the file and its imports as one script, under their licences. */
export const scriptAsText = /** @type {import("vite").Plugin} */ ({
  name: "script-as-text",
  enforce: "pre",
  async load(id) {
    if (!id.endsWith("?script")) return undefined;
    const lib = { entry: id.replace(/\?.*/, ""), formats: /** @type {["iife"]} */ (["iife"]), name: "script" };
    const built = await build({ configFile: false, logLevel: "warn", build: { write: false, license: true, lib } });
    const [script, licences] = /** @type {import("vite").Rolldown.RolldownOutput[]} */ (built)[0]?.output ?? [];
    const credits = licences?.type === "asset" ? String(licences.source).replace(/^/gm, "// ") : "";
    return `export default ${JSON.stringify(`${script?.code}\n${credits}`)};`;
  },
});

function pyodideNotice() {
  const { version } = JSON.parse(readFileSync(`${PYODIDE}/package.json`, "utf8"));
  return `This folder holds Pyodide ${version}, unchanged.

Pyodide is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source: https://github.com/pyodide/pyodide/tree/${version}

It contains CPython, under the Python Software Foundation License: https://docs.python.org/3/license.html
`;
}

/** Copies Pyodide into pyodide/, except for the single file. */
export const pyodide = /** @type {import("vite").Plugin} */ ({
  name: "pyodide",
  config() {
    const bytes = PYODIDE_FILES.reduce((sum, name) => sum + statSync(`${PYODIDE}/${name}`).size, 0);
    const { python } = JSON.parse(readFileSync(`${PYODIDE}/pyodide-lock.json`, "utf8")).info;
    return { define: { PYODIDE: { files: PYODIDE_FILES, bytes, python: python.replace(/\.\d+$/, "") } } };
  },
  apply: (_, { mode }) => mode !== "single",
  configureServer: (server) => void server.middlewares.use("/pyodide", serveStatic(PYODIDE)),
  generateBundle() {
    for (const name of PYODIDE_FILES)
      this.emitFile({ type: "asset", fileName: `pyodide/${name}`, source: readFileSync(`${PYODIDE}/${name}`) });
    this.emitFile({ type: "asset", fileName: "pyodide/NOTICE.txt", source: pyodideNotice() });
  },
});
