// Builds the package into pkg/ and the page into dist/.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { buildLauncher } from "./launcher.js";
import { buildModules } from "./modules.js";
import { modified, prepareTools, run, say } from "./run.js";

const SOURCE_FOLDERS = ["common", "node", "tools", "www"];
const SOURCE_FILES = [
  "LICENSE",
  "index.html",
  "package.json",
  "package-lock.json",
  "tsconfig.json",
  "vite.config.js",
  "pkg/page.stamp",
  "pkg/solvers.stamp",
  "pkg/readers.stamp",
];

prepareTools();
await buildModules("module");
buildLauncher();

const sources = [
  ...SOURCE_FILES,
  ...SOURCE_FOLDERS,
  ...SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => join(folder, String(name))),
  ),
];
// The single file is written last, so if it is newer than every source, all is up to date.
if (Math.max(...sources.map(modified)) > modified("dist/knightwork.html")) {
  say("Building the package, the command and the page");
  run("npx", "tsc", "--project", "node");
  // These are imported late, as they need Vite, which `prepareTools` may only now have installed.
  const { build } = await import("vite");
  const { buildSingleFile } = await import("./single-file.js");
  await import("./command.js");
  await build({ logLevel: "warn" });
  await buildSingleFile();
}
