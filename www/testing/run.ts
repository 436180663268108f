// Tests a program in this browser. The runners are large, so each is fetched on first use.
import type { Finding, Plan, Stage } from "#readers";
import { type Trial, test } from "../../common/programs/program.ts";
import type { Source } from "../../common/programs/source.ts";
import { job } from "../shell/jobs.ts";
import { JobError, run } from "../shell/runner.ts";

export type Progress = Stage | { kind: "starting" } | { kind: "fetching"; share: number };

const HAS_PYTHON = import.meta.env.MODE !== "single";

export const runsHere = ({ language }: Source): boolean =>
  language === "javascript" || language === "typescript" || (language === "python" && HAS_PYTHON);

async function starter(source: Source, signal: AbortSignal, report: (it: Progress) => void): Promise<Trial["start"]> {
  if (HAS_PYTHON && source.language === "python") {
    const { python } = await import("./python.ts");
    return () =>
      python(source, signal, (share) => report(share < 1 ? { kind: "fetching", share } : { kind: "starting" }));
  }
  const { javascript } = await import("./javascript.ts");
  return () => javascript(source);
}

/** Rejects with a `JobError`, unless the signal ended it. */
export async function testHere(
  source: Source,
  plan: Plan,
  signal: AbortSignal,
  report: (it: Progress) => void,
): Promise<Finding> {
  const start = await starter(source, signal, report).catch(() => Promise.reject(new JobError("download")));
  signal.throwIfAborted();
  return test((request, call) => run(job("testProgram", request), signal, call), {
    plan,
    start,
    onStage: report,
    signal,
  });
}
