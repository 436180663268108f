import { defineConfig } from "vitest/config";

export default defineConfig({
  // Relative addresses let dist/ live in any folder of any host.
  base: "./",
  // The benchmark of the first load's size reads the manifest.
  build: { modulePreload: false, manifest: true },
  test: { include: ["tests/actions/*.test.js"] },
});
