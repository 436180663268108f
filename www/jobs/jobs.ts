// A job is a function of either module that takes a request, and a listener to its progress or its questions.
type Exports = Omit<typeof import("#solvers") & typeof import("#readers"), "default" | "initSync">;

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

/** The memory behind a result's typed arrays. */
export function buffersIn(value: unknown): ArrayBufferLike[] {
  if (ArrayBuffer.isView(value)) return [value.buffer];
  return value instanceof Object && !Array.isArray(value) ? Object.values(value).flatMap(buffersIn) : [];
}

/** Why a job has no result. */
export type Failure = "cancelled" | "memory" | "crash" | "worker" | "download";

export type ToWorker = { module: ArrayBuffer } | Job | { answer: unknown };
export type FromWorker = { event: unknown } | { result: unknown; memory: number } | { failure: Failure; cause: string };
