// Builds the package into pkg/ and the page into dist/.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { buildLauncher } from "./launcher.js";
import { buildModules } from "./modules.js";
import { modified, prepareTools, run, say } from "./run.js";

const FOLDERS = ["common", "node", "tools", "www"];
const FILES = [
  "index.html",
  "package.json",
  "package-lock.json",
  "tsconfig.json",
  "vite.config.js",
  "pkg/solvers.stamp",
  "pkg/readers.stamp",
];

prepareTools();
await buildModules("module");
buildLauncher();

const sources = [
  ...FILES,
  ...FOLDERS,
  ...FOLDERS.flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, String(name)))),
];
// The single file is written last.
if (Math.max(...sources.map(modified)) > modified("dist/knightwork.html")) {
  say("Building the package, the command and the page");
  run("npx", "tsc", "--project", "node");
  // These need Vite, which may only now have been installed.
  const { build } = await import("vite");
  const { buildSingleFile } = await import("./single-file.js");
  await import("./command.js");
  await build({ logLevel: "warn" });
  await buildSingleFile();
}
