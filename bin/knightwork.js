#!/usr/bin/env node
// Serves the built page to this machine only.
import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import sirv from "sirv";

const HOST = "127.0.0.1";
const DEFAULT_PORT = 3283;
const HELP = `Usage: knightwork [--port PORT]

Serves the Knightwork page on this machine and prints its address.

  -p, --port PORT  the port to use (default ${DEFAULT_PORT}); if it is taken, a free one is used
  -h, --help       show this help`;

/** @param {string} message @returns {never} */
function stop(message) {
  console.error(`${message}\nSee: knightwork --help`);
  process.exit(2);
}

function readOptions() {
  try {
    return parseArgs({ options: { port: { type: "string", short: "p" }, help: { type: "boolean", short: "h" } } })
      .values;
  } catch (error) {
    return stop(error instanceof Error ? error.message : String(error));
  }
}

/** @param {number} port */
async function serve(port) {
  const files = sirv(fileURLToPath(new URL("../dist", import.meta.url)), { dev: true });
  const server = createServer((request, response) => {
    // The page needs no ranges, a server may ignore them, and sirv mishandles several kinds.
    delete request.headers.range;
    files(request, response);
  });
  try {
    await once(server.listen(port, HOST), "listening");
  } catch (error) {
    const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
    if (code !== "EADDRINUSE") stop(`Cannot serve on port ${port}: ${message}`);
    console.error(`Port ${port} is in use, so a free one is used instead.`);
    await once(server.listen(0, HOST), "listening");
  }
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`Knightwork is at http://${HOST}:${address.port}/ (Ctrl+C stops it)`);
}

const { help, port = String(DEFAULT_PORT) } = readOptions();
if (help) console.log(HELP);
else if (/^\d+$/.test(port) && Number(port) <= 65535) await serve(Number(port));
else stop(`The port must be a whole number from 0 to 65535, but it is "${port}".`);
