// Tests a program in this browser. The runners are large, so each is fetched on first use.
import type { Finding, Stage, Whole } from "#readers";
import { type RunnableSource, attemptInTurn, planFor } from "../../common/programs/attempts.ts";
import { type Trial, test } from "../../common/programs/program.ts";
import type { Source } from "../../common/programs/source.ts";
import { job } from "../jobs/jobs.ts";
import { JobError, run } from "../jobs/runner.ts";
import { storedTimeScale } from "./time-scale.ts";

export type Progress = Stage | { kind: "starting" } | { kind: "fetching"; share: number };

/** A finding, and the function or the program that it is about. */
export interface Tested {
  finding: Finding;
  source: Source;
}

const HAS_PYTHON = import.meta.env.MODE !== "single";

export const runsHere = (source: Source): source is RunnableSource =>
  ["javascript", "typescript"].includes(source.language) || (source.language === "python" && HAS_PYTHON);

async function starter(
  source: RunnableSource,
  signal: AbortSignal,
  report: (it: Progress) => void,
): Promise<Trial["start"]> {
  if (HAS_PYTHON && source.language === "python") {
    const { python } = await import("./python.ts");
    return () =>
      python(source, signal, (share) => report(share < 1 ? { kind: "fetching", share } : { kind: "starting" }));
  }
  const { javascript } = await import("./javascript.ts");
  return () => javascript(source);
}

/** Rejects with a `JobError` or a `SandboxDidNotStart`, unless the signal ended it. */
export function testHere(
  chosen: RunnableSource,
  whole: Whole,
  signal: AbortSignal,
  report: (it: Progress) => void,
): Promise<Tested> {
  return attemptInTurn(chosen, async (source) => {
    const start = await starter(source, signal, report).catch(() => Promise.reject(new JobError("download")));
    signal.throwIfAborted();
    const plan = { ...planFor(source, whole), isSlowed: source.language === "python" };
    const trial = { plan, start, onStage: report, signal, timeScale: storedTimeScale() };
    return { source, finding: await test((request, call) => run(job("testProgram", request), signal, call), trial) };
  });
}
