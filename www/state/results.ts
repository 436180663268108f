// The results that the position on screen needs. Each is filed under its request, so a late one cannot pass for
// another's.
import type { Picture } from "#solvers";
import { type Failure, type Job, type JobName, type Result, buffersIn } from "../jobs/jobs.ts";
import type { Sources } from "./puzzle.ts";
import { failureOf, run } from "../jobs/runner.ts";

interface Wanted {
  key: string;
  fetch(signal: AbortSignal): Promise<void>;
}

/** Results that are no longer in use are kept up to these limits, so that going back solves nothing again. */
const MAX_KEPT = { results: 256, bytes: 8 << 20 };

/** A position is worked out for every frame, and a request can be megabytes long. */
const keys = new WeakMap<object, string>();

function keyOf(name: JobName, request: object): string {
  if (!keys.has(request)) keys.set(request, JSON.stringify(request));
  return name + keys.get(request);
}

export class Results {
  /** Why what is wanted will not come. */
  failure: Failure | undefined;
  /** The share of the wanted job that is done, once it says. */
  progress: number | undefined;
  /** From the least recently used. */
  private filed = new Map<string, { result: unknown; bytes: number }>();
  private latest = new Map<JobName, { request: unknown; result: unknown }>();
  private drawn: { ingredients: unknown[]; picture: Picture } | undefined;
  private wanted: Wanted | undefined;
  private optional: Wanted | undefined;
  private running: { key: string; controller: AbortController } | undefined;

  constructor(private onChange: () => void) {}

  /** Whether the latest `serve` lacked something that is on its way. */
  get waiting(): boolean {
    return this.wanted !== undefined && !this.failure;
  }

  /** Calls `use`, fetches the first thing that it lacks. */
  serve<T>(use: (sources: Sources) => T): T {
    const [used, asked] = [new Set<string>(), new Set<JobName>()];
    let lacking: Wanted | undefined;
    let optional: Wanted | undefined;
    /** Gives a result that is filed, and tells of one that is not. */
    const find = <Name extends JobName>(
      job: Job<Name>,
      shortcut: object | undefined,
      onMissing: (it: Wanted) => void,
    ) => {
      const key = keyOf(job.name, job.request);
      const entry = this.filed.get(key);
      if (!entry) return void onMissing(this.want(key, { ...job, request: { ...job.request, ...shortcut } }));
      this.filed.delete(key);
      this.filed.set(key, entry);
      used.add(key);
      return entry.result as Result<Name> | undefined;
    };
    const value = use({
      ask: (name, request, shortcut) => {
        asked.add(name);
        const result = find({ name, request }, shortcut, (it) => (lacking ??= it));
        if (result !== undefined) this.latest.set(name, { request, result });
        return result;
      },
      askOptional: (name, request, shortcut) => find({ name, request }, shortcut, (it) => (optional ??= it)),
      latest: (name) => this.latest.get(name) as never,
      picture: (ingredients, make) => this.picture(ingredients, make),
    });
    for (const name of this.latest.keys()) if (!asked.has(name)) this.latest.delete(name);
    if (lacking?.key !== this.wanted?.key) this.failure = this.progress = undefined;
    [this.wanted, this.optional] = [lacking, optional];
    this.forgetOldest(used);
    this.advance();
    return value;
  }

  cancel(): void {
    this.failure = "cancelled";
    this.onChange();
  }

  retry(): void {
    this.failure = this.progress = undefined;
    this.onChange();
  }

  private want(key: string, job: Job): Wanted {
    const onProgress = (share: number): void => {
      if (key !== this.wanted?.key) return;
      this.progress = share;
      this.onChange();
    };
    const fetch = async (signal: AbortSignal): Promise<void> => {
      this.file(key, await run(job, signal, onProgress));
    };
    return { key, fetch };
  }

  private file(key: string, result: unknown): void {
    this.filed.set(key, { result, bytes: buffersIn(result).reduce((sum, it) => sum + it.byteLength, key.length) });
  }

  private forgetOldest(used: Set<string>): void {
    const kept = { results: 0, bytes: 0 };
    for (const [key, { bytes }] of [...this.filed].reverse().filter(([it]) => !used.has(it))) {
      if (++kept.results > MAX_KEPT.results || kept.bytes + bytes > MAX_KEPT.bytes) this.filed.delete(key);
      else kept.bytes += bytes;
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

  /** One job runs at a time, so that a drag does not start a worker for every square. */
  private advance(): void {
    const wanted = this.waiting ? this.wanted : this.wanted ? undefined : this.optional;
    if (this.running && this.running.key !== wanted?.key) this.running.controller.abort();
    if (this.running || !wanted) return;
    const controller = new AbortController();
    this.running = { key: wanted.key, controller };
    void wanted
      .fetch(controller.signal)
      .catch((error) => {
        const failure = failureOf(error);
        if (controller.signal.aborted) return;
        if (wanted.key === this.wanted?.key) this.failure = failure;
        else this.file(wanted.key, undefined);
      })
      .then(() => {
        this.running = undefined;
        this.onChange();
      });
  }
}
