// Runs jobs in workers.
import type { Message } from "../../common/words/index.ts";
import type { Failure, FromWorker, Job, JobName, Listener, Result } from "./jobs.ts";
import { type Module, moduleFor } from "./modules.ts";

/** A module's memory never shrinks, so a worker that has grown past this is not used again. */
const MAX_IDLE_BYTES = 16 << 20;
/** A cancelled job gets this long to finish, since keeping its worker is cheaper than starting a new one. */
const GRACE_MS = 60;

/** At most one spare worker for each module. */
const idleWorkers = new Map<Module, Worker>();

export class JobError extends Error {
  constructor(readonly failure: Failure) {
    super(failure);
  }
}

/** The failure that an error stands for. Any error but a `JobError` is a bug, and goes to the console too. */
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

function takeWorker(module: Module): Worker {
  const spare = idleWorkers.get(module);
  idleWorkers.delete(module);
  if (spare) return spare;
  const worker = startWorker(module);
  worker.postMessage({ module: module.bytes });
  return worker;
}

/**
 * Runs a job, and rejects with a `JobError` or with whatever the listener rejects with. A busy worker cannot receive a
 * message, so `signal` cancels the job by terminating the worker.
 */
export async function run<Name extends JobName>(
  job: Job<Name>,
  signal?: AbortSignal,
  listener?: Listener<Name>,
): Promise<Result<Name>> {
  const module = await moduleFor(job.name).catch(() => Promise.reject(new JobError("download")));
  if (signal?.aborted) throw new JobError("cancelled");
  const worker = takeWorker(module);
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
      if ("event" in data) {
        // A listener that returns a promise is answering a question, for which the job waits.
        listener?.(data.event as never)?.then((answer) => worker.postMessage({ answer }), end);
        return;
      }
      if ("failure" in data) {
        // The cause is logged here and not by the caller, who may have stopped waiting for the job.
        reportError(new Error(`The job ${job.name} failed. ${data.cause}`));
        return fail(data.failure);
      }
      listening.abort();
      if (idleWorkers.has(module) || data.memory > MAX_IDLE_BYTES) worker.terminate();
      else idleWorkers.set(module, worker);
      if (signal?.aborted) reject(new JobError("cancelled"));
      else resolve(data.result as Result<Name>);
    }
    worker.addEventListener("message", receive, listening);
    worker.addEventListener("error", () => fail("worker"), listening);
    signal?.addEventListener("abort", () => setTimeout(fail, GRACE_MS, "cancelled"), listening);
    worker.postMessage(job);
  });
}
