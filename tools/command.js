// Bundles the command into pkg/command/ with all that it uses, so that the package depends on nothing.
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "vite";

await build({
  root: fileURLToPath(new URL("..", import.meta.url)),
  configFile: false,
  publicDir: false,
  logLevel: "warn",
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: "node20",
    outDir: "pkg/command",
    license: { fileName: "licenses.md" },
    rolldownOptions: {
      input: { main: "node/command/main.ts", "node-driver": "node/command/runners/drivers/node.ts" },
      // The command imports the WebAssembly from the package, so that the tarball holds it once.
      external: ["knightwork", "#solvers", "#readers"],
      // All in one folder, as node/command/places.ts expects.
      output: { chunkFileNames: "[name].js" },
    },
  },
});
// Without this, TypeScript would follow node/knightwork.js into the bundle.
writeFileSync(new URL("../pkg/command/main.d.ts", import.meta.url), "export {};\n");
