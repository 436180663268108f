// A job is a function of the module that takes a request and may report progress. Its types come from Rust.
import type { Extras } from "./modules.ts";

type Progress = (share: number) => void;

export type JobName = {
  [Name in keyof Extras]: Extras[Name] extends (...parameters: infer All) => unknown
    ? All extends [object, Progress]
      ? Name
      : never
    : never;
}[keyof Extras];

export type Request<Name extends JobName> = Parameters<Extras[Name]>[0];
export type Result<Name extends JobName> = ReturnType<Extras[Name]>;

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

export type ToWorker = { module: ArrayBuffer } | Job;
export type FromWorker =
  { progress: number } | { result: unknown; memory: number } | { failure: Failure; cause: string };
