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

// A rebuild runs in a process of its own, as a compile error ends the process that builds.
const REBUILD = `(await import("./tools/modules.js")).buildModules("draft")`;
let builds = Promise.resolve();
let isQueued = false;
server.watcher.on("change", (path) => {
  if (!/\.rs$|Cargo\.toml$/.test(path) || isQueued) return;
  isQueued = true;
  builds = builds.then(async () => {
    isQueued = false;
    await once(spawn(process.execPath, ["--input-type=module", "--eval", REBUILD], { stdio: "inherit" }), "exit");
    server.ws.send({ type: "full-reload" });
  });
});
