// Prints a knight's tour.
import { writeLine } from "#readers";
import { type TourSetup, countThoroughly } from "#solvers";
import { findTour, listTours } from "knightwork";
import { noTour, printBoard, printTour } from "../boards.ts";
import { oneOf, parse } from "../options.ts";
import { ignoreProgress } from "../modules.ts";
import { BadUsage, Refusal, STATUS, type Status } from "../status.ts";
import { write } from "../terminal.ts";
import { TOUR_OPTIONS, tourSetup } from "../tour-setup.ts";
import { written } from "./count.ts";

const OPTIONS = { ...TOUR_OPTIONS, format: { type: "string", default: "grid" }, all: { type: "boolean" } } as const;

/** `--all` refuses a board with more tours than this. */
const MAX_TOURS_PRINTED = 1_000_000;

async function printAll(problem: TourSetup, format: "grid" | "json"): Promise<Status> {
  const { tours } = countThoroughly(problem, ignoreProgress);
  if (tours.kind !== "exactly" || Number(tours.digits) > MAX_TOURS_PRINTED) {
    const advice = "Choose --start and --end, or a smaller board.";
    throw new Refusal(
      `--all needs an exact count of up to ${MAX_TOURS_PRINTED}, and here it is ${written(tours)}. ${advice}`,
    );
  }
  // With no tour, this says why.
  if (tours.digits === "0") return printTour(problem, format);
  for (const [index, steps] of listTours(problem, Number(tours.digits)).entries()) {
    if (index > 0 && format === "grid") await write("\n");
    await printBoard(steps, problem.cols, format);
  }
  return STATUS.right;
}

async function printLine(problem: TourSetup): Promise<Status> {
  const answer = findTour(problem);
  if (answer.status !== "found") return noTour(answer);
  await write(`${writeLine({ problem, numbering: answer }, ignoreProgress).trimEnd()}\n`);
  return STATUS.right;
}

export async function run(args: string[]): Promise<Status> {
  const parsed = parse({ args, options: OPTIONS, allowPositionals: true });
  const format = oneOf("format", parsed.values.format, ["grid", "json", "svg"]);
  const problem = tourSetup(parsed);
  if (parsed.values.all) {
    if (format === "svg") throw new BadUsage("--all prints grids or JSON, and not SVG.");
    return printAll(problem, format);
  }
  return format === "svg" ? printLine(problem) : printTour(problem, format);
}
