// The types of jobs. A job is a function of any WebAssembly module that takes a request and a listener, which
// hears of the job's progress or answers its questions.

/** The functions that are in one module only. The others are no jobs. */
type Exports = Omit<
  typeof import("#page") & typeof import("#solvers") & typeof import("#readers"),
  "default" | "initSync" | "drawPlot"
>;

/** The names of the exports with that signature, such as "studyTour". */
export type JobName = {
  [Name in keyof Exports]: Exports[Name] extends (...parameters: infer All) => unknown
    ? All extends [object, (event: never) => unknown]
      ? unknown extends All[1]
        ? never
        : Name
      : never
    : never;
}[keyof Exports];

export type Request<Name extends JobName> = Parameters<Exports[Name]>[0];
export type Listener<Name extends JobName> = Parameters<Exports[Name]>[1];
export type Result<Name extends JobName> = Awaited<ReturnType<Exports[Name]>>;
/** The jobs whose result is a `T`. */
export type JobGiving<T> = { [Name in JobName]: Result<Name> extends T ? Name : never }[JobName];

export interface Job<Name extends JobName = JobName> {
  name: Name;
  request: Request<Name>;
}

export const job = <Name extends JobName>(name: Name, request: Request<Name>): Job<Name> => ({ name, request });

/** The buffers of a result's typed arrays, to count its size or to transfer it from a worker. */
export function buffersIn(value: unknown): ArrayBufferLike[] {
  if (ArrayBuffer.isView(value)) return [value.buffer];
  return value instanceof Object && !Array.isArray(value) ? Object.values(value).flatMap(buffersIn) : [];
}

/** Why a job has no result. */
export type Failure = "cancelled" | "memory" | "crash" | "worker" | "download";

/** To a worker go its module, once, and then jobs and the answers to their questions. */
export type ToWorker = { module: ArrayBuffer } | Job | { answer: unknown };
/** From a worker come a job's events, and then its result or its failure. `memory` is the module's size in bytes. */
export type FromWorker = { event: unknown } | { result: unknown; memory: number } | { failure: Failure; cause: string };
