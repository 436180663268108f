import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let dist/ live in any folder of any host.
  base: "./",
  build: { modulePreload: false },
});
