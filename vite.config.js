import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { pyodide, scriptAsText } from "./tools/plugins.js";

export default defineConfig({
  // Relative addresses let dist/ live in any folder of any host.
  base: "./",
  // The benchmark of the first load's size reads the manifest.
  build: {
    modulePreload: false,
    manifest: true,
    // d3-zoom imports its colours too, and uses none.
    rolldownOptions: { treeshake: { moduleSideEffects: (id) => !id.includes("d3-color") } },
  },
  // d3-zoom imports animations that the camera never uses, and they would add 4 kB to the first load.
  resolve: { alias: { "d3-transition": fileURLToPath(new URL("www/board/no-transitions.ts", import.meta.url)) } },
  server: { watch: { ignored: ["**/target/**", "**/pkg/**/*.stamp"] } },
  plugins: [pyodide, scriptAsText],
  test: { include: ["tests/actions/*.test.js"] },
});
