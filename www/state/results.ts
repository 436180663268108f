// Holds the results of jobs, and runs the job whose result the position on screen lacks.
// Each result is filed under its request, so one that arrives late cannot pass for another request's.
import type { Picture } from "#page";
import { type Failure, type Job, type JobName, type Result, buffersIn } from "../jobs/jobs.ts";
import { failureOf, run } from "../jobs/runner.ts";
import type { Sources } from "./puzzle.ts";

/** A job whose result is not yet filed, and the key to file it under. */
interface Missing {
  key: string;
  job: Job;
}

/** Results that are no longer in use are kept up to these limits, so that going back solves nothing again. */
const MAX_KEPT_RESULTS = 256;
const MAX_KEPT_BYTES = 8 << 20;

/** Each request's JSON is made once, as a position is worked out for every frame and a request can be megabytes. */
const jsonOfRequest = new WeakMap<object, string>();

function keyOf(name: JobName, request: object): string {
  if (!jsonOfRequest.has(request)) jsonOfRequest.set(request, JSON.stringify(request));
  return name + jsonOfRequest.get(request);
}

export class Results {
  /** Why the needed result will not come, if its job failed or was cancelled. */
  failure: Failure | undefined;
  /** How much of the needed job is done, from 0 to 1, if the job reports that. */
  progress: number | undefined;
  /** Results by their keys, with the least recently used first. */
  private filed = new Map<string, { result: unknown; bytes: number }>();
  private latest = new Map<JobName, { request: unknown; result: unknown }>();
  private drawn: { ingredients: unknown[]; picture: Picture } | undefined;
  /** The first results that the position lacked: one from `ask`, and one from `askOptional`. */
  private needed: Missing | undefined;
  private optional: Missing | undefined;
  private running: { key: string; controller: AbortController } | undefined;

  /** `onChange` must call `serve` again, which is what starts the next job. */
  constructor(private onChange: () => void) {}

  /** Whether the latest `serve` lacked a result that is on its way. */
  get waiting(): boolean {
    return this.needed !== undefined && !this.failure;
  }

  /** Calls `use` with the results so far, and starts the job for the first one that it lacked. */
  serve<T>(use: (sources: Sources) => T): T {
    const usedKeys = new Set<string>();
    const askedNames = new Set<JobName>();
    let needed: Missing | undefined;
    let optional: Missing | undefined;
    const find = <Name extends JobName>(
      job: Job<Name>,
      shortcut: object | undefined,
      onMissing: (missing: Missing) => void,
    ) => {
      const key = keyOf(job.name, job.request);
      const entry = this.filed.get(key);
      if (!entry) {
        onMissing({ key, job: { ...job, request: { ...job.request, ...shortcut } } });
        return undefined;
      }
      // A Map keeps the order of insertion, so this marks the entry as the most recently used.
      this.filed.delete(key);
      this.filed.set(key, entry);
      usedKeys.add(key);
      return entry.result as Result<Name> | undefined;
    };
    const value = use({
      ask: (name, request, shortcut) => {
        askedNames.add(name);
        const result = find({ name, request }, shortcut, (missing) => {
          needed ??= missing;
        });
        if (result !== undefined) this.latest.set(name, { request, result });
        return result;
      },
      askOptional: (name, request, shortcut) =>
        find({ name, request }, shortcut, (missing) => {
          optional ??= missing;
        }),
      latest: (name) => this.latest.get(name) as never,
      picture: (ingredients, make) => this.picture(ingredients, make),
    });
    for (const name of this.latest.keys()) if (!askedNames.has(name)) this.latest.delete(name);
    if (needed?.key !== this.needed?.key) this.resetStatus();
    this.needed = needed;
    this.optional = optional;
    this.forgetOldest(usedKeys);
    this.runNext();
    return value;
  }

  cancel(): void {
    this.failure = "cancelled";
    this.onChange();
  }

  retry(): void {
    this.resetStatus();
    this.onChange();
  }

  private resetStatus(): void {
    this.failure = undefined;
    this.progress = undefined;
  }

  private file(key: string, result: unknown): void {
    this.filed.set(key, { result, bytes: buffersIn(result).reduce((sum, it) => sum + it.byteLength, key.length) });
  }

  private forgetOldest(usedKeys: Set<string>): void {
    const unused = [...this.filed].filter(([key]) => !usedKeys.has(key));
    let keptBytes = 0;
    for (const [age, [key, { bytes }]] of unused.reverse().entries()) {
      if (age >= MAX_KEPT_RESULTS || keptBytes + bytes > MAX_KEPT_BYTES) this.filed.delete(key);
      else keptBytes += bytes;
    }
  }

  private picture<P extends Picture>(ingredients: unknown[], make: () => P): P {
    const old = this.drawn;
    if (old?.ingredients.length === ingredients.length && ingredients.every((it, at) => it === old.ingredients[at]))
      return old.picture as P;
    const picture = make();
    this.drawn = { ingredients, picture };
    old?.picture.free();
    return picture;
  }

  /** The job that should be running. After a needed job has failed, none should, not even an optional one. */
  private get next(): Missing | undefined {
    if (!this.needed) return this.optional;
    return this.failure ? undefined : this.needed;
  }

  /** One job runs at a time, so that a drag does not start a worker for every square. */
  private runNext(): void {
    const { next, running } = this;
    if (running && running.key !== next?.key) running.controller.abort();
    if (!running && next) void this.fetch(next);
  }

  private async fetch({ key, job }: Missing): Promise<void> {
    const controller = new AbortController();
    this.running = { key, controller };
    const onProgress = (share: number): void => {
      if (key !== this.needed?.key) return;
      this.progress = share;
      this.onChange();
    };
    try {
      this.file(key, await run(job, controller.signal, onProgress));
    } catch (error) {
      const failure = failureOf(error);
      if (!controller.signal.aborted) this.noteFailure(key, failure);
    }
    this.running = undefined;
    this.onChange();
  }

  /** The user hears of a needed job's failure. An optional job is filed with no result, so that it is not run again. */
  private noteFailure(key: string, failure: Failure): void {
    if (key === this.needed?.key) this.failure = failure;
    else this.file(key, undefined);
  }
}
