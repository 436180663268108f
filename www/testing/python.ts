// Runs Python in a worker. It takes seconds to start, so it serves again unless it had to be ended.
import type { Input, Reply } from "#readers";
import { FUNCTIONS, type Instance } from "../../common/programs/program.ts";
import type { Source } from "../../common/programs/source.ts";
import { JobError } from "../shell/runner.ts";
import type { FromPython, ToPython } from "./workers/python.ts";
import address from "./workers/python.ts?worker&url";

/** Long enough to mend a bug. After that, its memory is given back. */
const IDLE_MS = 5 * 60_000;

let idle: { worker: Worker; timer: number } | undefined;

function takeIdle(): Worker | undefined {
  const { worker, timer } = idle ?? {};
  clearTimeout(timer);
  idle = undefined;
  return worker;
}

function keep(worker: Worker): void {
  takeIdle()?.terminate();
  idle = { worker, timer: window.setTimeout(() => takeIdle()?.terminate(), IDLE_MS) };
}

function ask(worker: Worker, message: ToPython, onFetch?: (share: number) => void): Promise<FromPython> {
  return new Promise((resolve) => {
    worker.onerror = () => resolve({ kind: "failed" });
    worker.onmessage = ({ data }: MessageEvent<FromPython>) =>
      data.kind === "fetched" ? onFetch?.(data.bytes / PYODIDE_BYTES) : resolve(data);
    worker.postMessage(message);
  });
}

async function started(signal: AbortSignal, onFetch: (share: number) => void): Promise<Worker> {
  const worker = new Worker(address, { type: "module" });
  const folder = new URL("pyodide/", document.baseURI).href;
  const stopped = new Promise<undefined>((resolve) => signal.addEventListener("abort", () => resolve(undefined)));
  if ((await Promise.race([ask(worker, { folder }, onFetch), stopped]))?.kind === "ready") return worker;
  worker.terminate();
  throw new JobError("download");
}

export async function python(source: Source, signal: AbortSignal, onFetch: (share: number) => void): Promise<Instance> {
  const worker = takeIdle() ?? (await started(signal, onFetch));
  let isSound = true;
  worker.postMessage({ code: source.code, name: FUNCTIONS[source.task] } satisfies ToPython);
  async function call(input: Input): Promise<Reply> {
    isSound = false;
    const answer = await ask(worker, { input });
    if (answer.kind !== "reply") throw new JobError("crash");
    ({ isSound } = answer);
    return answer.reply;
  }
  return { call, stop: () => (isSound ? keep(worker) : worker.terminate()) };
}
