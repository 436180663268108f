// Tests one program, from its build to the judge's finding.
import { type Plan, type Stage, type Whole, testProgram } from "#readers";
import { attemptInTurn, planFor } from "../../common/programs/attempts.ts";
import { readTimeScale, test } from "../../common/programs/program.ts";
import { tester } from "../../common/words/en/tester.ts";
import "./modules.ts";
import type { Progress } from "./progress.ts";
import type { Report } from "./report.ts";
import type { Prepared, Solution } from "./runners/instance.ts";
import { runCommand } from "./runners/whole.ts";
import { Workspace } from "./runners/workspace.ts";
import { prepare } from "./solution.ts";

export interface Conditions {
  whole: Whole;
  isConfined: boolean;
  progress: Progress;
}

type Prepare = (workspace: Workspace) => Prepared | Promise<Prepared>;

/** Groups the stages into phases, each of which gets one line in a log: every five pawns, or all of a tour's boards. */
function phaseOf(stage: Stage): string {
  return stage.kind === "trying" && "pawns" in stage.size ? String(Math.floor(stage.size.pawns / 5)) : stage.kind;
}

async function examine(plan: Plan, build: Prepare, isConfined: boolean, progress: Progress): Promise<Report> {
  const workspace = new Workspace(isConfined);
  try {
    progress.show("starting", tester.stage({ kind: "starting" }));
    const { start, toolchain } = await build(workspace);
    const onStage = (stage: Stage): void => progress.show(phaseOf(stage), tester.stage(stage));
    const timeScale = readTimeScale(process.env.KNIGHTWORK_TIME_SCALE);
    const finding = await test(testProgram, { plan, start, onStage, signal: new AbortController().signal, timeScale });
    return { finding, toolchain, isConfined };
  } finally {
    progress.clear();
    workspace.close();
  }
}

export function examineSolution(solution: Solution, { whole, isConfined, progress }: Conditions): Promise<Report> {
  return attemptInTurn(solution, async (source) => {
    const build: Prepare = (workspace) => prepare({ ...source, neighbours: solution.neighbours }, workspace);
    return { ...(await examine(planFor(source, whole), build, isConfined, progress)), source };
  });
}

/** The command in a plan is the user's own, and runs as it is. */
export const examineCommand = (plan: Plan, progress: Progress): Promise<Report> =>
  examine(plan, (workspace) => ({ start: runCommand(workspace) }), false, progress);
