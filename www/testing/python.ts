// Runs Python in a sandbox. It takes seconds to start, so it serves again unless it had to be ended.
import type { Call, Reply } from "#readers";
import type { Instance } from "../../common/programs/program.ts";
import type { Source } from "../../common/programs/source.ts";
import { JobError } from "../jobs/runner.ts";
import { type Sandbox, sandbox } from "./sandbox.ts";
import type { Files, FromPython, ToPython } from "./workers/python.ts";
import runner from "./workers/python.ts?script";

type Python = Sandbox<ToPython, FromPython>;

/** How long an idle Python is kept: long enough to mend a bug. After that, its memory is given back. */
const MAX_IDLE_MS = 5 * 60_000;

let idle: { python: Python; timer: number } | undefined;
let files: Files | undefined;

function takeIdle(): Python | undefined {
  const { python, timer } = idle ?? {};
  clearTimeout(timer);
  idle = undefined;
  return python;
}

function keep(python: Python): void {
  takeIdle()?.stop();
  idle = { python, timer: window.setTimeout(() => takeIdle()?.stop(), MAX_IDLE_MS) };
}

/**
 * Downloads Pyodide for the sandbox, which can fetch nothing itself. As it is handed bytes, the MIME types that a host
 * gives do not matter.
 */
async function download(signal: AbortSignal, onFetch: (share: number) => void): Promise<Files> {
  let fetched = 0;
  async function bytesOf(name: string): Promise<[string, ArrayBuffer]> {
    const response = await fetch(`pyodide/${name}`, { signal });
    if (!response.ok) throw new Error(response.statusText);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, next) {
        fetched += chunk.length;
        onFetch(fetched / PYODIDE.bytes);
        next.enqueue(chunk);
      },
    });
    return [name, await new Response(response.body?.pipeThrough(counter)).arrayBuffer()];
  }
  return Object.fromEntries(await Promise.all(PYODIDE.files.map(bytesOf)));
}

async function started(signal: AbortSignal, onFetch: (share: number) => void): Promise<Python> {
  const fetched =
    files ?? (await download(signal, onFetch).catch(() => Promise.reject<never>(new JobError("download"))));
  const python: Python = await sandbox(runner);
  const answer = await python.ask({ files: fetched });
  if (answer.kind === "failed") {
    python.stop();
    throw new Error(`Python did not start: ${answer.cause}`);
  }
  files = fetched;
  return python;
}

export async function python(source: Source, signal: AbortSignal, onFetch: (share: number) => void): Promise<Instance> {
  const python = takeIdle() ?? (await started(signal, onFetch));
  let isSound = true;
  const { code, name, owners, ground } = source;
  python.tell({ program: { code, name, owners }, isWhole: ground === "whole" });
  async function call(call: Call): Promise<Reply> {
    isSound = false;
    const answer = await python.ask({ call });
    if (answer.kind !== "reply") throw new JobError("crash");
    ({ isSound } = answer);
    return answer.reply;
  }
  return { call, heard: python.heard, stop: () => (isSound ? keep(python) : python.stop()) };
}
