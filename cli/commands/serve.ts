// Serves the built page to this machine only.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { DEFAULT_PORT } from "../help.ts";
import { parse } from "../options.ts";
import { PAGE_FOLDER } from "../places.ts";
import { BadUsage, STATUS, type Status } from "../status.ts";
import { print, warn } from "../terminal.ts";

const HOST = "127.0.0.1";

function readPort(args: string[]): number {
  const { port = String(DEFAULT_PORT) } = parse({ args, options: { port: { type: "string", short: "p" } } }).values;
  if (/^\d+$/.test(port) && Number(port) <= 65535) return Number(port);
  throw new BadUsage(`The port must be a whole number from 0 to 65535, but it is "${port}".`);
}

export async function run(args: string[]): Promise<Status> {
  const port = readPort(args);
  const files = sirv(fileURLToPath(PAGE_FOLDER), { dev: true });
  const server = createServer((request, response) => {
    // The page needs no ranges, a server may ignore them, and sirv mishandles several kinds.
    delete request.headers.range;
    files(request, response);
  });
  try {
    await once(server.listen(port, HOST), "listening");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code !== "EADDRINUSE") throw new BadUsage(`Cannot serve on port ${port}: ${message}`);
    warn(`Port ${port} is in use, so a free one is used instead.`);
    await once(server.listen(0, HOST), "listening");
  }
  await print(`Knightwork is at http://${HOST}:${(server.address() as AddressInfo).port}/ (Ctrl+C stops it)`);
  return STATUS.right;
}
