import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { licenses } from "./tools/licenses.js";
import { pyodide, scriptAsText } from "./tools/plugins.js";

const NO_TRANSITIONS = fileURLToPath(new URL("www/board/no-transitions.ts", import.meta.url));

export default defineConfig({
  // Relative addresses let dist/ live in any folder of any host.
  base: "./",
  // The benchmark of the first load's size reads the manifest.
  build: { modulePreload: false, manifest: true },
  // d3-zoom imports animations that the camera never uses, and they would add 9 kB to the first load.
  resolve: { alias: [{ find: /^d3-(transition|interpolate)$/, replacement: NO_TRANSITIONS }] },
  server: { watch: { ignored: ["**/target/**", "**/pkg/**/*.stamp"] } },
  plugins: [licenses, pyodide, scriptAsText],
  test: { include: ["tests/actions/*.test.js"] },
});
