// Prints a knight's tour.
import { type Square, type TourProblem, studyTour, writeLine } from "#extras";
import { argument } from "../../www/words/en/proofs.ts";
import { tour } from "../../www/words/en/tour.ts";
import { noTour, printTour } from "../boards.ts";
import { oneOf, parse } from "../options.ts";
import { ignoreProgress } from "../solvers.ts";
import { BadUsage, STATUS, type Status } from "../status.ts";
import { write } from "../terminal.ts";

const OPTIONS = {
  start: { type: "string" },
  end: { type: "string" },
  closed: { type: "boolean", default: false },
  style: { type: "string", default: "any" },
  symmetry: { type: "string", default: "none" },
  seed: { type: "string", default: "0" },
  format: { type: "string", default: "grid" },
} as const;

function readSize(words: string[]): { rows: number; cols: number } {
  if (words.length === 0) throw new BadUsage("tour needs the board's size, such as 8 or 6x10.");
  const [, rows, cols = rows] = /^(\d{1,9})(?: ?[x×] ?(\d{1,9}))?$/i.exec(words.join(" ")) ?? [];
  if (!rows) throw new BadUsage(`The size must be like 8 or 6x10, but it is "${words.join(" ")}".`);
  return { rows: Number(rows), cols: Number(cols) };
}

function readSquare(option: string, given: string): Square {
  const [, row, col] = /^[([]?(\d{1,9}), ?(\d{1,9})[)\]]?$/.exec(given) ?? [];
  if (!row) throw new BadUsage(`--${option} must be a row and a column from 0, such as 0,2, but it is "${given}".`);
  return [Number(row), Number(col)];
}

function readSeed(given: string): number {
  if (/^\d{1,15}$/.test(given)) return Number(given);
  throw new BadUsage(`--seed must be a whole number of up to 15 digits, but it is "${given}".`);
}

async function printLine(problem: TourProblem): Promise<Status> {
  const study = studyTour(problem, ignoreProgress);
  if (study.status === "impossible") return noTour(study.status, argument(study.argument), study.squares);
  if (study.status === "undecided") return noTour(study.status, tour.outOfBudget);
  await write(`${writeLine({ problem, numbering: study.numbering }, ignoreProgress).trimEnd()}\n`);
  return STATUS.right;
}

export async function run(args: string[]): Promise<Status> {
  const { values, positionals } = parse({ args, options: OPTIONS, allowPositionals: true });
  const format = oneOf("format", values.format, ["grid", "json", "svg"]);
  const symmetry = oneOf("symmetry", values.symmetry, ["none", "half", "quarter"]);
  const problem: TourProblem = {
    ...readSize(positionals),
    ...(values.start !== undefined && { start: readSquare("start", values.start) }),
    ...(values.end !== undefined && { end: readSquare("end", values.end) }),
    closed: values.closed || symmetry !== "none",
    blocked: [],
    clues: [],
    seed: readSeed(values.seed),
    style: oneOf("style", values.style, ["any", "spiral", "straight", "untangled"]),
    symmetry,
  };
  return format === "svg" ? printLine(problem) : printTour(problem, format);
}
