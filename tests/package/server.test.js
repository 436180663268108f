import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { statSync } from "node:fs";
import { get } from "node:http";
import { createInterface } from "node:readline";
import { test } from "node:test";

const MAX_DESCRIPTORS = 64;
/** Too large for a socket's buffers, so the server is still reading it when the download ends. */
const LARGE = "pyodide/pyodide.asm.wasm";
const POSIX = { skip: process.platform === "win32" && "Windows has no ulimit" };

/** Starts the server with few file descriptors, and gives the address that it prints. */
async function serve(t) {
  const command = `ulimit -n ${MAX_DESCRIPTORS} && exec "$0" node/knightwork.js --port 0`;
  const child = spawn("sh", ["-c", command, process.execPath], { stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => child.kill());
  const lines = createInterface(child.stdout);
  const [line] = await Promise.race([once(lines, "line"), once(lines, "close")]);
  return new URL(/http:\S+/.exec(line));
}

test("the server outlives more aborted downloads than it has file descriptors", POSIX, async (t) => {
  const address = new URL(LARGE, await serve(t));
  for (let aborted = 0; aborted < 4 * MAX_DESCRIPTORS; aborted++) {
    const [response] = await once(get(address), "response");
    assert.equal(response.statusCode, 200);
    await once(response.destroy(), "close");
  }
  const whole = await fetch(address);
  assert.equal(whole.headers.get("content-type"), "application/wasm");
  assert.equal((await whole.arrayBuffer()).byteLength, statSync(`dist/${LARGE}`).size);
});

test("the server gives only the page's files, and lets none be cached", POSIX, async (t) => {
  const address = await serve(t);
  for (const path of ["none.js", "%", "..%2fpackage.json"]) {
    assert.equal((await fetch(new URL(path, address))).status, 404, path);
  }
  assert.equal((await fetch(address, { method: "HEAD" })).headers.get("cache-control"), "no-store");
});
