// Prints a line for each case in a text.
import type { CaptureCase, TourSetup } from "#extras";
import { readTourProblem } from "knightwork";
import { dialogs } from "../../www/words/en/dialogs.ts";
import { printTour } from "../boards.ts";
import { STANDARD_INPUT, readText } from "../input.ts";
import { parse } from "../options.ts";
import { read, totalOf } from "../solvers.ts";
import { BadUsage, Refusal, STATUS, type Status, isRefusal } from "../status.ts";
import { print } from "../terminal.ts";

type Problem = CaptureCase | TourSetup;

function statedTour(text: string): TourSetup | undefined {
  try {
    return readTourProblem(text);
  } catch (error) {
    if (isRefusal(error)) return undefined;
    throw error;
  }
}

function problemsIn(text: string): Problem[] {
  const { answers } = read(text);
  // A wrong board may have the wrong size or start, so what the text asks for, or draws, counts for more.
  const asked = answers.length === 1 && answers[0]?.kind === "tour" ? statedTour(text) : undefined;
  return answers.map((it) => (it.kind === "case" ? it.case : (asked ?? it.problem)));
}

async function solve(problem: Problem): Promise<Status> {
  if (!("knight" in problem)) return printTour(problem, "json");
  await print(String(totalOf(problem)));
  return STATUS.right;
}

export async function run(args: string[]): Promise<Status> {
  const [file = STANDARD_INPUT, ...others] = parse({ args, allowPositionals: true }).positionals;
  if (others.length > 0) throw new BadUsage("solve takes one file.");
  const problems = problemsIn(await readText(file));
  const isLone = problems.length === 1;
  // Going on past a case that has no line would put the later lines beside the wrong cases.
  for (const [index, problem] of problems.entries()) {
    const status = await solve(problem).catch((error: unknown) => {
      throw isRefusal(error) && !isLone ? new Refusal(`${dialogs.paste.case(index + 1)}: ${error.message}`) : error;
    });
    if (status !== STATUS.right) return status;
  }
  return STATUS.right;
}
