// Prints a line for each case in a text.
import type { Marked, TourSetup } from "#extras";
import { readTourProblem } from "knightwork";
import { dialogs } from "../../www/words/en/dialogs.ts";
import { printTour } from "../boards.ts";
import { STANDARD_INPUT, readText } from "../input.ts";
import { parse } from "../options.ts";
import { read, totalOf } from "../solvers.ts";
import { BadUsage, Refusal, STATUS, type Status, isRefusal } from "../status.ts";
import { print } from "../terminal.ts";

/** A wrong board may have the wrong size or start, so what the text asks for counts for more. */
function statedProblem(text: string): TourSetup | undefined {
  try {
    return readTourProblem(text);
  } catch (error) {
    if (isRefusal(error)) return undefined;
    throw error;
  }
}

async function solve(answer: Marked, stated: TourSetup | undefined): Promise<Status> {
  if (answer.kind === "tour") return printTour(stated ?? answer.problem, "json");
  await print(String(totalOf(answer.case)));
  return STATUS.right;
}

export async function run(args: string[]): Promise<Status> {
  const [file = STANDARD_INPUT, ...others] = parse({ args, allowPositionals: true }).positionals;
  if (others.length > 0) throw new BadUsage("solve takes one file.");
  const text = await readText(file);
  const found = read(text);
  if (found.kind === "tour-problem") return printTour(found.problem, "json");

  const { answers } = found;
  const isLone = answers.length === 1;
  const stated = isLone && answers[0]?.kind === "tour" ? statedProblem(text) : undefined;
  // Going on past a case that has no line would put the later lines beside the wrong cases.
  for (const [index, answer] of answers.entries()) {
    const status = await solve(answer, stated).catch((error: unknown) => {
      throw isRefusal(error) && !isLone ? new Refusal(`${dialogs.paste.case(index + 1)}: ${error.message}`) : error;
    });
    if (status !== STATUS.right) return status;
  }
  return STATUS.right;
}
