// Runs jobs in a worker. Results are filed under their request, so a late one can never pass for another's.
import type { FromWorker, JobName, Request, Result } from "./jobs.ts";
import SolverWorker from "./worker.ts?worker&inline";

/** A superseded job gets this long to finish, which is cheaper than starting a new worker. */
const GRACE_MS = 60;
/** A module's memory never shrinks, so a worker that has grown past this is replaced. */
const MOST_IDLE_BYTES = 16 << 20;

interface Job {
  key: string;
  name: JobName;
  request: unknown;
}

/** Gives the result if it is known, and otherwise has it worked out. `known` only saves work, so it is not in the key. */
export type Ask = <Name extends JobName>(name: Name, request: Request<Name>) => Result<Name> | undefined;

export class Solver {
  /** Why the latest job has no result, once it has failed or been cancelled. */
  failure: string | undefined;
  private worker: Worker | undefined;
  private results = new Map<string, unknown>();
  private wanted: Job | undefined;
  private running: Job | undefined;
  private grace: number | undefined;

  constructor(
    private module: ArrayBuffer,
    private onChange: () => void,
    private onProgress: (share: number) => void,
  ) {}

  /** Whether the latest `serve` asked for something that has no result. */
  get waiting(): boolean {
    return this.wanted !== undefined;
  }

  /** Calls `use`, starts the first job that it lacks, and forgets the results that it did not ask for. */
  serve<T>(use: (ask: Ask) => T): T {
    const used = new Map<string, unknown>();
    let lacking: Job | undefined;
    const value = use(<Name extends JobName>(name: Name, request: Request<Name>) => {
      const key = name + JSON.stringify({ ...request, known: undefined });
      if (this.results.has(key)) used.set(key, this.results.get(key));
      else lacking ??= { key, name, request };
      return used.get(key) as Result<Name> | undefined;
    });
    if (lacking?.key !== this.wanted?.key) this.failure = undefined;
    [this.results, this.wanted] = [used, lacking];
    this.advance();
    return value;
  }

  cancel(): void {
    this.fail("You cancelled the search.");
  }

  retry(): void {
    this.failure = undefined;
    this.onChange();
  }

  private advance(): void {
    if (this.running && this.running.key !== this.wanted?.key) {
      this.grace ??= window.setTimeout(() => {
        this.finish(true);
        this.advance();
      }, GRACE_MS);
    } else if (!this.running && this.wanted && !this.failure) {
      this.running = this.wanted;
      (this.worker ??= this.spawn()).postMessage({ name: this.running.name, request: this.running.request });
    }
  }

  private spawn(): Worker {
    const worker = new SolverWorker();
    worker.addEventListener("message", ({ data }) => worker === this.worker && this.receive(data));
    worker.addEventListener("error", () => this.fail("This browser would not start the solver's worker."));
    worker.postMessage({ module: this.module });
    return worker;
  }

  private receive(message: FromWorker): void {
    const current = this.running?.key === this.wanted?.key ? this.running : undefined;
    if ("progress" in message) return current && this.onProgress(message.progress);
    if (current && "failure" in message) return this.fail(message.failure);
    this.finish("failure" in message || message.memory > MOST_IDLE_BYTES);
    if (!current || "failure" in message) return this.advance();
    this.results.set(current.key, message.result);
    this.onChange();
  }

  private fail(reason: string): void {
    this.finish(true);
    this.failure = reason;
    this.onChange();
  }

  private finish(dropWorker: boolean): void {
    clearTimeout(this.grace);
    this.grace = this.running = undefined;
    if (!dropWorker) return;
    this.worker?.terminate();
    this.worker = undefined;
  }
}
