// Runs the command as a user does.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { output } from "../../tools/run.js";

/** A test's options: it is skipped without the program, except in CI. */
export const needs = (name) => ({
  skip: !process.env.CI && output(name, "--version") === undefined && `No ${name} found.`,
});

/** Quarters the time limits, for a program that is meant to run into them. */
export const SHORT_LIMITS = { KNIGHTWORK_TIME_SCALE: "0.25" };

/** A right solution, with each `[from, to]` replaced. */
export function program(name, ...changes) {
  let source = readFileSync(`tests/data/programs/${name}.txt`, "utf8");
  for (const [from, to] of changes) {
    assert.ok(source.includes(from), from);
    source = source.replace(from, () => to);
  }
  return source;
}

/** Runs in a new folder that holds `files`, and checks that it leaves no file there or among the temporary ones. */
export async function knightwork(args, { files = {}, input = "", env, bin = "node/knightwork.js", meanwhile } = {}) {
  const [cwd, temporary] = ["work", "temporary"].map((name) => mkdtempSync(join(tmpdir(), `knightwork ${name} `)));
  try {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(cwd, name)), { recursive: true });
      writeFileSync(join(cwd, name), content);
    }
    const options = { cwd, env: { ...process.env, TMPDIR: temporary, TEMP: temporary, ...env } };
    const child = spawn(process.execPath, [resolve(bin), ...args], options);
    child.stdin.on("error", () => {}).end(input);
    const [[status, signal], stdout, stderr] = await Promise.all([
      once(child, "close"),
      text(child.stdout).catch(() => ""),
      text(child.stderr),
      meanwhile?.(child),
    ]);
    assert.deepEqual(readdirSync(temporary), []);
    assert.deepEqual(new Set(readdirSync(cwd)), new Set(Object.keys(files).map((name) => name.split("/")[0])));
    return { status, signal, stdout, stderr };
  } finally {
    for (const folder of [cwd, temporary]) rmSync(folder, { recursive: true });
  }
}

/** The JSON of a test that reaches a verdict. Whether it was confined depends on the system. */
export async function judge(args, options) {
  const { status, stdout, stderr } = await knightwork(["test", "--json", ...args], options);
  assert.equal(stderr, "");
  const { unconfined: _, ...result } = JSON.parse(stdout);
  assert.equal(status, result.verdict === "passed" ? 0 : 1);
  return result;
}

/** The message of a test that reaches none. */
export async function noVerdict(args, options) {
  const { status, stdout, stderr } = await knightwork(["test", "--json", ...args], options);
  assert.deepEqual([status, stdout], [2, ""]);
  return stderr;
}

/** Makes the command take this machine for another system. */
export function pretending(platform) {
  const code = `Object.defineProperty(process, "platform", { value: "${platform}" })`;
  return { NODE_OPTIONS: `--import data:text/javascript,${encodeURIComponent(code)}` };
}
