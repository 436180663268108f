// Runs users' programs on the judge's cases.
import { type Plan, type Stage, type Whole, testProgram } from "#readers";
import { nameOf, withExtension } from "../../../common/programs/languages.ts";
import { LONGEST_SIDE, obstacleTo, planFor, test, unknownKey } from "../../../common/programs/program.ts";
import { tester } from "../../../common/words/en/tester.ts";
import { filesUnder } from "../input.ts";
import { oneOf, parse } from "../options.ts";
import { type Progress, SILENT, visibleProgress } from "../progress.ts";
import { type Report, asJson, asLine, asText, noVerdict } from "../report.ts";
import type { Prepared, Solution } from "../runners/instance.ts";
import { anyProgram } from "../runners/whole.ts";
import { Workspace } from "../runners/workspace.ts";
import { type Wishes, fileType, prepare, readSolution } from "../solution.ts";
import "../modules.ts";
import { BadUsage, Refusal, STATUS, type Status, isRefusal, worstOf } from "../status.ts";
import { oneLine, print, printJson, warn } from "../terminal.ts";
import { readSize } from "../tour-setup.ts";

const TEXT = { type: "string" } as const;
const OPTIONS = { problem: TEXT, function: TEXT, size: TEXT, input: TEXT, json: { type: "boolean" } } as const;

interface Subject {
  plan: Plan;
  source?: Solution;
  prepare(workspace: Workspace): Prepared | Promise<Prepared>;
}

function readWhole(size: string | undefined, template = ""): Whole {
  const [key, board] = [unknownKey(template), size === undefined ? undefined : readSize([size])];
  if (key) throw new BadUsage(`--input has ${key}, but it knows only {m}, {n}, {r}, {c}, {r1} and {c1}.`);
  if (board && [board.rows, board.cols].some((side) => side < 1 || side > LONGEST_SIDE)) {
    throw new BadUsage(`The sides of --size must be from 1 to ${LONGEST_SIDE}, but it is "${size}".`);
  }
  return { size: board && [board.rows, board.cols], template };
}

/** A folder stands for the programs in it, at any depth. */
function filesIn(path: string): string[] {
  const names = filesUnder(path)?.filter((name) => withExtension(fileType(name)));
  if (!names) return [path];
  if (!names.length) throw new Refusal(`The folder ${path} holds no program.`);
  return names;
}

async function subjectIn(file: string, wishes: Wishes, whole: Whole): Promise<Subject> {
  const source = await readSolution(file, wishes);
  return { plan: planFor(source, whole), source, prepare: (workspace) => prepare(source, workspace) };
}

function commandSubject([program, ...args]: string[], { task, isWhole }: Wishes, whole: Whole): Subject {
  if (!task && !isWhole) throw new BadUsage("A command after -- needs --problem capture, --problem tour or --input.");
  const plan = { task: task ?? "tour", whole: isWhole ? whole : undefined };
  return { plan, prepare: (workspace) => ({ start: anyProgram(program!, args, workspace) }) };
}

/** A log gets a line for every few pawns, and one for all boards. */
function phaseOf(stage: Stage): string {
  return stage.kind === "trying" && "pawns" in stage.size ? String(Math.floor(stage.size.pawns / 5)) : stage.kind;
}

async function examine({ plan, source, prepare }: Subject, progress: Progress): Promise<Report> {
  const workspace = new Workspace();
  try {
    progress.show("starting", tester.stage({ kind: "starting" }));
    const { start, toolchain } = await prepare(workspace);
    const onStage = (stage: Stage): void => progress.show(phaseOf(stage), tester.stage(stage));
    const finding = await test(testProgram, { plan, start, onStage, signal: new AbortController().signal });
    const [obstacle, report] = [obstacleTo(finding, plan, source), { finding, source, toolchain }];
    if (obstacle) throw new Refusal(noVerdict(obstacle, report));
    return report;
  } finally {
    progress.clear();
    workspace.close();
  }
}

const statusOf = ({ finding }: Report): Status => (finding.failure ? STATUS.wrong : STATUS.right);

async function testOne(subject: Subject, isJson: boolean): Promise<Status> {
  if (subject.source && !isJson) warn(tester.found(subject.source, nameOf(subject.source.language)));
  const report = await examine(subject, isJson ? SILENT : visibleProgress());
  await (isJson ? printJson(asJson(report)) : print(asText(report)));
  return statusOf(report);
}

/** A file's trouble is that file's alone. */
async function testEach(files: string[], read: (file: string) => Promise<Subject>, isJson: boolean): Promise<Status> {
  const statuses: Status[] = [];
  for (const file of files) {
    try {
      const report = await examine(await read(file), !isJson && process.stderr.isTTY ? visibleProgress() : SILENT);
      await (isJson ? printJson({ file, ...asJson(report) }) : print(oneLine(`${file}: ${asLine(report)}`)));
      statuses.push(statusOf(report));
    } catch (error) {
      if (!isRefusal(error)) throw error;
      const { message } = error;
      await (isJson ? printJson({ file, refusal: message }) : print(oneLine(`${file}: No verdict: ${message}`)));
      statuses.push(STATUS.unsettled);
    }
  }
  const count = (status: Status): number => statuses.filter((it) => it === status).length;
  if (!isJson)
    warn(`${count(STATUS.right)} passed, ${count(STATUS.wrong)} failed, ${count(STATUS.unsettled)} with no verdict.`);
  return worstOf(statuses);
}

export async function run(args: string[]): Promise<Status> {
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  const { values, positionals } = parse({ args: args.slice(0, end), options: OPTIONS, allowPositionals: true });
  const task = values.problem === undefined ? undefined : oneOf("problem", values.problem, ["capture", "tour"]);
  const wishes = { task, name: values.function, isWhole: (values.size ?? values.input) !== undefined };
  const [command, whole, isJson] = [args.slice(end + 1), readWhole(values.size, values.input), values.json ?? false];
  if (wishes.isWhole && task === "capture") throw new BadUsage("--size and --input are for a tour.");
  if (command.length > 0 === positionals.length > 0)
    throw new BadUsage("test takes files, or else a command after --.");
  if (command.length) return testOne(commandSubject(command, wishes, whole), isJson);
  const [files, read] = [positionals.flatMap(filesIn), (file: string) => subjectIn(file, wishes, whole)];
  const isOne = files.length === 1 && files[0] === positionals[0];
  return isOne ? testOne(await read(files[0]!), isJson) : testEach(files, read, isJson);
}
