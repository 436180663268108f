// Runs users' programs on the judge's cases.
import type { Whole } from "#readers";
import { MAX_WHOLE_PROGRAM_SIDE, unknownPlaceholder } from "../../../common/programs/attempts.ts";
import { nameOf } from "../../../common/programs/languages.ts";
import { tester } from "../../../common/words/en/tester.ts";
import { type Conditions, examineCommand, examineSolution } from "../examine.ts";
import { filesUnder } from "../input.ts";
import { oneOf, parse } from "../options.ts";
import { SILENT, visibleProgress } from "../progress.ts";
import { type Report, asJson, asLine, asText, noVerdict, statusOf } from "../report.ts";
import { whyUnconfinable } from "../runners/confinement.ts";
import type { Solution } from "../runners/instance.ts";
import { type Selection, readNeighbours, readSolution } from "../solution.ts";
import { BadUsage, Refusal, STATUS, type Status, isRefusal, worstOf } from "../status.ts";
import { oneLine, print, printJson, warn } from "../terminal.ts";
import { readSize } from "../tour-setup.ts";

const TEXT = { type: "string" } as const;
const SWITCH = { type: "boolean", default: false } as const;
const OPTIONS = { problem: TEXT, function: TEXT, size: TEXT, input: TEXT, json: SWITCH, unconfined: SWITCH } as const;

const PLACEHOLDER = /\{(?:[mnrc]|[rc]1)\}/;

interface Request {
  selection: Selection;
  whole: Whole;
  isJson: boolean;
  /** Whether the user gave --unconfined. */
  isTrusted: boolean;
}

function readWhole(size: string | undefined, template = ""): Whole {
  const key = unknownPlaceholder(template);
  if (key) throw new BadUsage(`--input has ${key}, but it knows only {m}, {n}, {r}, {c}, {r1} and {c1}.`);
  const board = size === undefined ? undefined : readSize([size]);
  if (board && [board.rows, board.cols].some((side) => side < 1 || side > MAX_WHOLE_PROGRAM_SIDE)) {
    throw new BadUsage(`The sides of --size must be from 1 to ${MAX_WHOLE_PROGRAM_SIDE}, but it is "${size}".`);
  }
  return { size: board && [board.rows, board.cols], template };
}

/** A folder stands for every file in it, at any depth, so that nobody's is passed over. */
function filesIn(path: string): string[] {
  const names = filesUnder(path) ?? [path];
  if (!names.length) throw new Refusal(`The folder ${path} holds no file.`);
  return names;
}

async function printReport(report: Report, isJson: boolean): Promise<Status> {
  const status = statusOf(report);
  if (status === STATUS.unsettled) warn(`No verdict. ${isJson ? noVerdict(report) : asText(report)}`);
  else await (isJson ? printJson(asJson(report)) : print(asText(report)));
  return status;
}

async function testCommand(command: string[], { selection, whole, isJson }: Request): Promise<Status> {
  const isWhole = selection.isWhole || (!selection.task && command.some((word) => PLACEHOLDER.test(word)));
  if (!selection.task && !isWhole) {
    throw new BadUsage("A command after -- needs --problem capture, --problem tour, --size or --input.");
  }
  const plan = { task: selection.task ?? "tour", whole: isWhole ? whole : undefined, command };
  return printReport(await examineCommand(plan, isJson ? SILENT : visibleProgress()), isJson);
}

async function testOne(file: string, { selection, whole, isJson, isTrusted }: Request): Promise<Status> {
  const solution = await readSolution(file, selection);
  const neighbours = await readNeighbours(file, solution.language);
  const whyNot = isTrusted ? undefined : whyUnconfinable();
  if (whyNot && !isJson) warn(`The code runs unconfined, with your rights. It cannot be confined, as ${whyNot}.`);
  const conditions = { whole, isConfined: !isTrusted && !whyNot, progress: isJson ? SILENT : visibleProgress() };
  const report = await examineSolution({ ...solution, neighbours }, conditions);
  const { source = solution } = report;
  if (!isJson) warn(tester.found(source, nameOf(source.language)));
  return printReport(report, isJson);
}

/**
 * Turns a refusal into a value, so that one file's does not stop the others. Any other error is a bug, and is thrown
 * on.
 */
function asRefusal(error: unknown): Error {
  if (isRefusal(error)) return error;
  throw error;
}

async function testMember(
  file: string,
  read: Solution | Error,
  conditions: Conditions,
  isJson: boolean,
): Promise<Status> {
  const report = read instanceof Error ? read : await examineSolution(read, conditions).catch(asRefusal);
  if (report instanceof Error || statusOf(report) === STATUS.unsettled) {
    const refusal = report instanceof Error ? report.message : noVerdict(report, { isAmongOthers: true });
    await (isJson ? printJson({ file, refusal }) : print(oneLine(`${file}: No verdict: ${refusal}`)));
    return STATUS.unsettled;
  }
  await (isJson ? printJson({ file, ...asJson(report) }) : print(oneLine(`${file}: ${asLine(report)}`)));
  return statusOf(report);
}

async function testClass(files: string[], { selection, whole, isJson, isTrusted }: Request): Promise<Status> {
  const whyNot = isTrusted ? undefined : whyUnconfinable();
  if (whyNot) {
    throw new Refusal(
      `These programs cannot be confined, as ${whyNot}. Each could then read and change your files, and the others.\n` +
        "If you trust them all, add --unconfined.",
    );
  }
  // All are read before any runs, so that none can change another.
  const read: (Solution | Error)[] = [];
  for (const file of files) read.push(await readSolution(file, selection).catch(asRefusal));

  const progress = !isJson && process.stderr.isTTY ? visibleProgress() : SILENT;
  const statuses: Status[] = [];
  for (const [at, file] of files.entries()) {
    statuses.push(await testMember(file, read[at]!, { whole, isConfined: !isTrusted, progress }, isJson));
  }
  const count = (status: Status): number => statuses.filter((it) => it === status).length;
  const tally = `${count(STATUS.right)} passed, ${count(STATUS.wrong)} failed, ${count(STATUS.unsettled)} with no verdict.`;
  if (!isJson) warn(tally);
  return worstOf(statuses);
}

export async function run(args: string[]): Promise<Status> {
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  const command = args.slice(end + 1);
  const { values, positionals } = parse({ args: args.slice(0, end), options: OPTIONS, allowPositionals: true });
  const task = values.problem === undefined ? undefined : oneOf("problem", values.problem, ["capture", "tour"]);
  const selection = { task, name: values.function, isWhole: (values.size ?? values.input) !== undefined };
  if (selection.isWhole && task === "capture") throw new BadUsage("--size and --input are for a tour.");
  if (command.length > 0 === positionals.length > 0)
    throw new BadUsage("test takes files, or else a command after --.");

  const whole = readWhole(values.size, values.input);
  const request = { selection, whole, isJson: values.json, isTrusted: values.unconfined };
  if (command.length) return testCommand(command, request);
  const files = positionals.flatMap(filesIn);
  const isOne = files.length === 1 && files[0] === positionals[0];
  return isOne ? testOne(files[0]!, request) : testClass(files, request);
}
