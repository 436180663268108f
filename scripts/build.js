// Builds the package into pkg/ and the page into dist/.
import { buildModules } from "./modules.js";
import { bringTools, run, say } from "./tools.js";

bringTools();
await buildModules();
say("Building the package, the command and the page");
run("npx", "tsc", "--project", "lib");
// These need Vite, which may only now have been installed.
const { build } = await import("vite");
const { buildSingleFile } = await import("./single-file.js");
await import("./command.js");
await build({ logLevel: "warn" });
await buildSingleFile();
