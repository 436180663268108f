// Builds and serves the page, and runs the tests in tests/actions.
import { defineConfig } from "vitest/config";
import { licenses } from "./tools/licenses.js";
import { pyodide, scriptAsText } from "./tools/plugins.js";

export default defineConfig({
  // Relative addresses let dist/ live in any folder of any host.
  base: "./",
  // The benchmark of the first load's size reads the manifest.
  build: { modulePreload: false, manifest: true },
  server: { watch: { ignored: ["**/target/**", "**/pkg/**/*.stamp"] } },
  plugins: [licenses, pyodide, scriptAsText],
  // The timeouts only end a hang. They are long, so that no test depends on the machine's speed.
  test: { include: ["tests/actions/*.test.js"], testTimeout: 300_000, hookTimeout: 300_000 },
});
