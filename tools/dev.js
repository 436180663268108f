// Serves the page with live reload, and compiles the Rust again when it changes.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { buildModules } from "./modules.js";
import { prepareTools } from "./run.js";

prepareTools();
await buildModules("draft");
const { createServer } = await import("vite");
const server = await (await createServer()).listen();
server.printUrls();

// In a process of its own, so that an error in the Rust does not end this one.
const REBUILD = `(await import("./tools/modules.js")).buildModules("draft")`;
let [builds, isQueued] = [Promise.resolve(), false];
server.watcher.on("change", (path) => {
  if (!/\.rs$|Cargo\.toml$/.test(path) || isQueued) return;
  isQueued = true;
  builds = builds.then(async () => {
    isQueued = false;
    await once(spawn(process.execPath, ["--input-type=module", "--eval", REBUILD], { stdio: "inherit" }), "exit");
    server.ws.send({ type: "full-reload" });
  });
});
