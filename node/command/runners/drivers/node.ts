// Answers each line of arguments on standard input with a reply on standard error.
import { readFileSync, writeSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { format } from "node:util";
import { Worker } from "node:worker_threads";
import { type Script, prepare } from "../../../../common/programs/javascript.ts";

export type Order = Script & { maxBytes: number };

/**
 * A thread that kills the process when it uses too much memory. The heap's own limit does not count typed arrays, and
 * V8 collects for seconds before it gives up.
 */
const WATCHDOG = `setInterval(() => {
  if (process.memoryUsage.rss() < require("node:worker_threads").workerData) return;
  require("node:fs").writeSync(2, "heap out of memory");
  process.kill(process.pid, "SIGKILL");
}, 50)`;

const order: Order = JSON.parse(readFileSync(process.argv.pop()!, "utf8"));
const require = createRequire(resolve("solution.js"));
const cases = createInterface(process.stdin);
const { exit } = process;

/**
 * A `require` whose `fs` reads standard input as empty, so that the code's own `main` cannot consume the driver's
 * cases.
 */
function withoutInput(name: string): unknown {
  const module = require(name);
  if (name.replace("node:", "") !== "fs") return module;
  const read = (file: unknown, ...rest: unknown[]): unknown =>
    file === 0 || file === "/dev/stdin" ? "" : module.readFileSync(file, ...rest);
  return { ...module, readFileSync: read };
}

const call = prepare(order, withoutInput);
Object.defineProperty(process, "stdin", { value: Readable.from([]) });
new Worker(WATCHDOG, { eval: true, workerData: order.maxBytes }).unref();

function ignore(): void {}

function print(text: unknown): boolean {
  try {
    writeSync(1, String(text));
  } catch {
    // The pipe is full for now. What it holds is enough to show.
  }
  return true;
}

// Formatting takes long, so it is done only when somebody listens.
const listens = Boolean(process.env.KNIGHTWORK_LISTENS);
const log = listens ? (...values: unknown[]) => print(`${format(...values)}\n`) : ignore;
for (const name of ["log", "info", "debug", "warn", "error", "table", "dir", "trace"] as const) console[name] = log;
process.stdout.write = process.stderr.write = listens ? print : () => true;
// `process.exit` throws instead. An error has a line to report, and does no harm at the end of a test that the code
// runs on itself.
process.exit = (status) => {
  throw new Error(`process.exit(${status ?? ""}) was called`);
};

// The code's own `main` may throw between calls, as from a timer. That must not end the driver.
process.on("uncaughtException", ignore);
cases.on("line", (line) => writeSync(2, `\n@knightwork-reply ${JSON.stringify(call(JSON.parse(line)))}\n`));
cases.on("close", () => exit());
writeSync(2, "\n@knightwork-ready\n");
