// Answers each message of arguments with a reply.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Input } from "#extras";
import { type Script, prepare } from "../../../tester/javascript.ts";

export type Order = Script & { folder: string };

const order: Order = JSON.parse(readFileSync(process.argv.pop()!, "utf8"));
const call = prepare(order, createRequire(join(order.folder, "solution.js")));
const [send, exit] = [process.send!.bind(process), process.exit];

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
process.on("message", (input: Input) => send(call(input)));
