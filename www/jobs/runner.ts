// Runs jobs in workers.
import type { Message } from "../../common/words/index.ts";
import type { Failure, FromWorker, Job, JobName, Listener, Result } from "./jobs.ts";
import { type Module, moduleFor } from "./modules.ts";

/** A module's memory never shrinks, so a worker that has grown past this is not used again. */
const MAX_IDLE_BYTES = 16 << 20;
/** An abandoned job gets this long to finish, which is cheaper than starting a new worker. */
const GRACE_MS = 60;

const idle = new Map<Module, Worker>();

export class JobError extends Error {
  constructor(readonly failure: Failure) {
    super(failure);
  }
}

/** Any error but a `JobError` is a bug, and goes to the console too. */
export function failureOf(error: unknown): Failure {
  if (error instanceof JobError) return error.failure;
  reportError(error);
  return "crash";
}

export function whyFailed(error: unknown): Message {
  const failure = failureOf(error);
  return (words) => words.page.failures[failure];
}

function startWorker(module: Module): Worker {
  try {
    return new module.Worker();
  } catch (error) {
    reportError(error);
    throw new JobError("worker");
  }
}

function take(module: Module): Worker {
  const spare = idle.get(module);
  idle.delete(module);
  if (spare) return spare;
  const worker = startWorker(module);
  worker.postMessage({ module: module.bytes });
  return worker;
}

/** Rejects with a `JobError`, or with what the listener does. A busy worker hears nothing, so the `signal` ends it. */
export async function run<Name extends JobName>(
  job: Job<Name>,
  signal?: AbortSignal,
  listener?: Listener<Name>,
): Promise<Result<Name>> {
  const module = await moduleFor(job.name).catch(() => Promise.reject(new JobError("download")));
  if (signal?.aborted) throw new JobError("cancelled");
  const worker = take(module);
  const listening = new AbortController();
  return new Promise((resolve, reject) => {
    function end(error: unknown): void {
      if (listening.signal.aborted) return;
      listening.abort();
      worker.terminate();
      reject(error);
    }
    const fail = (failure: Failure): void => end(new JobError(failure));
    function receive({ data }: MessageEvent<FromWorker>): void {
      if ("event" in data)
        return void listener?.(data.event as never)?.then((answer) => worker.postMessage({ answer }), end);
      if ("failure" in data) {
        // Here, as nobody may be waiting for the job any more.
        reportError(new Error(`The job ${job.name} failed. ${data.cause}`));
        return fail(data.failure);
      }
      listening.abort();
      if (idle.has(module) || data.memory > MAX_IDLE_BYTES) worker.terminate();
      else idle.set(module, worker);
      if (signal?.aborted) reject(new JobError("cancelled"));
      else resolve(data.result as Result<Name>);
    }
    worker.addEventListener("message", receive, listening);
    worker.addEventListener("error", () => fail("worker"), listening);
    signal?.addEventListener("abort", () => setTimeout(fail, GRACE_MS, "cancelled"), listening);
    worker.postMessage(job);
  });
}
