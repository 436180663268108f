// Answers each message of arguments with a reply.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { type Script, prepare } from "../../../../common/programs/javascript.ts";

export type Order = Script & { folder: string; mostBytes: number };

/** The heap's own limit does not count typed arrays, and V8 collects for seconds before it gives up. */
const WATCHDOG = `setInterval(() => {
  if (process.memoryUsage.rss() < require("node:worker_threads").workerData) return;
  require("node:fs").writeSync(2, "heap out of memory");
  process.kill(process.pid, "SIGKILL");
}, 50)`;

const order: Order = JSON.parse(readFileSync(process.argv.pop()!, "utf8"));
const call = prepare(order, createRequire(join(order.folder, "solution.js")));
const [send, exit] = [process.send!.bind(process), process.exit];

new Worker(WATCHDOG, { eval: true, workerData: order.mostBytes }).unref();

function ignore(): void {}

// Nobody reads what the solution prints, and formatting it takes long.
for (const name of ["log", "info", "debug", "warn", "error", "table", "dir", "trace"] as const) console[name] = ignore;
process.stdout.write = process.stderr.write = () => true;
// As an error it has a line, and it is harmless at the end of a test that the code runs on itself.
process.exit = (status) => {
  throw new Error(`process.exit(${status ?? ""}) was called`);
};
delete process.send;

// The code's own `main` may fail between calls, as when it finds standard input empty.
process.on("uncaughtException", ignore);
process.on("disconnect", () => exit());
process.on("message", (input: unknown[]) => send(call(input)));
