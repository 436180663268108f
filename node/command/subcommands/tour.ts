// Prints a knight's tour.
import { writeLine } from "#readers";
import { type TourSetup, studyTour } from "#solvers";
import { argument } from "../../../common/words/en/proofs.ts";
import { tour } from "../../../common/words/en/tour.ts";
import { noTour, printTour } from "../boards.ts";
import { oneOf, parse } from "../options.ts";
import { ignoreProgress } from "../modules.ts";
import { STATUS, type Status } from "../status.ts";
import { write } from "../terminal.ts";
import { TOUR_OPTIONS, tourSetup } from "../tour-setup.ts";

const OPTIONS = { ...TOUR_OPTIONS, format: { type: "string", default: "grid" } } as const;

async function printLine(problem: TourSetup): Promise<Status> {
  const study = studyTour(problem, ignoreProgress);
  if (study.status === "impossible") return noTour(study.status, argument(study.argument), study.squares);
  if (study.status === "undecided") return noTour(study.status, tour.outOfBudget);
  await write(`${writeLine({ problem, numbering: study.numbering }, ignoreProgress).trimEnd()}\n`);
  return STATUS.right;
}

export async function run(args: string[]): Promise<Status> {
  const parsed = parse({ args, options: OPTIONS, allowPositionals: true });
  const format = oneOf("format", parsed.values.format, ["grid", "json", "svg"]);
  const problem = tourSetup(parsed);
  return format === "svg" ? printLine(problem) : printTour(problem, format);
}
