// Runs a user's program on the judge's cases.
import { type Finding, type Stage, type Task, testProgram } from "#readers";
import { test } from "../../../common/programs/program.ts";
import { testing } from "../../../common/words/en/testing.ts";
import { oneOf, parse } from "../options.ts";
import { type Progress, SILENT, visibleProgress } from "../progress.ts";
import { asJson, asText } from "../report.ts";
import { anyProgram } from "../runners/any-program.ts";
import type { Start } from "../runners/instance.ts";
import { Workspace } from "../runners/workspace.ts";
import { prepare, readSolution } from "../solution.ts";
import "../modules.ts";
import { BadUsage, STATUS, type Status } from "../status.ts";
import { print, printJson } from "../terminal.ts";

const OPTIONS = { problem: { type: "string" }, json: { type: "boolean" } } as const;

interface Subject {
  task: Task;
  prepare(workspace: Workspace): Start | Promise<Start>;
}

async function subjectOf(files: string[], command: string[], task: Task | undefined): Promise<Subject> {
  const [[file], [program, ...args]] = [files, command];
  if (program && file === undefined) {
    if (!task) throw new BadUsage("A command after -- needs --problem capture or --problem tour.");
    return { task, prepare: (workspace) => anyProgram(program, args, workspace) };
  }
  if (file === undefined || files.length + command.length > 1) {
    throw new BadUsage("test takes one file, or else a command after --.");
  }
  const solution = await readSolution(file, task);
  return { task: solution.task, prepare: (workspace) => prepare(solution, workspace) };
}

/** A log gets a line for every few pawns, and one for all boards. */
function phaseOf(stage: Stage): string {
  return stage.kind === "trying" && "pawns" in stage.size ? String(Math.floor(stage.size.pawns / 5)) : stage.kind;
}

async function examine({ task, prepare }: Subject, progress: Progress): Promise<Finding> {
  const workspace = new Workspace();
  try {
    progress.show("starting", testing.starting);
    const start = await prepare(workspace);
    const onStage = (stage: Stage): void => progress.show(phaseOf(stage), testing.stage(stage));
    return await test(testProgram, { task, start, onStage, signal: new AbortController().signal });
  } finally {
    progress.clear();
    workspace.close();
  }
}

export async function run(args: string[]): Promise<Status> {
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  const { values, positionals } = parse({ args: args.slice(0, end), options: OPTIONS, allowPositionals: true });
  const task = values.problem === undefined ? undefined : oneOf("problem", values.problem, ["capture", "tour"]);
  const subject = await subjectOf(positionals, args.slice(end + 1), task);
  const finding = await examine(subject, values.json ? SILENT : visibleProgress());
  await (values.json ? printJson(asJson(finding)) : print(asText(finding)));
  return finding.failure ? STATUS.wrong : STATUS.right;
}
