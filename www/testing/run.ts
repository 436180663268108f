// Tests a solution in this browser. The runners are large, so each is fetched on first use.
import type { Finding, Stage } from "#extras";
import { type Trial, test } from "../../tester/program.ts";
import type { Source } from "../../tester/source.ts";
import { extras, loadExtras } from "../shell/modules.ts";
import { JobError } from "../shell/runner.ts";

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
export async function testHere(source: Source, signal: AbortSignal, report: (it: Progress) => void): Promise<Finding> {
  const [start] = await Promise.all([starter(source, signal, report), loadExtras()]).catch(() =>
    Promise.reject(new JobError("download")),
  );
  signal.throwIfAborted();
  return test(extras!.testProgram, { task: source.task, start, onStage: report, signal });
}
