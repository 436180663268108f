// Serves the built page to this machine only.
import { once } from "node:events";
import { type RequestListener, createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import serveStatic from "serve-static";
import { DEFAULT_PORT } from "../help.ts";
import { parse } from "../options.ts";
import { PAGE_FOLDER } from "../places.ts";
import { BadUsage, STATUS, type Status } from "../status.ts";
import { print, warn } from "../terminal.ts";

const HOST = "127.0.0.1";

const files = serveStatic(fileURLToPath(PAGE_FOLDER), { acceptRanges: false });

const answer: RequestListener = (request, response) => {
  // Nothing is cached, as another release may be served at the same address tomorrow.
  response.setHeader("Cache-Control", "no-store");
  files(request, response, (error) => {
    if (response.headersSent) response.destroy();
    else response.writeHead(error?.statusCode ?? 404, { "Content-Length": 0 }).end();
  });
};

function readPort(args: string[]): number {
  const { port = String(DEFAULT_PORT) } = parse({ args, options: { port: { type: "string", short: "p" } } }).values;
  if (/^\d+$/.test(port) && Number(port) <= 65535) return Number(port);
  throw new BadUsage(`The port must be a whole number from 0 to 65535, but it is "${port}".`);
}

export async function run(args: string[]): Promise<Status> {
  const port = readPort(args);
  const server = createServer(answer);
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
