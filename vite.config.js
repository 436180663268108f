import { defineConfig } from "vitest/config";

export default defineConfig({
  // Relative addresses let dist/ live in any folder of any host.
  base: "./",
  build: { modulePreload: false },
  test: { include: ["tests/actions/*.test.js"] },
});
