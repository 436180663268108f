// Prints a line for each case in a text.
import type { MarkedRow } from "#readers";
import { findTour, solveCapture } from "knightwork";
import { namesOf, summaryOf } from "../../../common/marks.ts";
import { words } from "../../../common/words/en/index.ts";
import { counted } from "../../../common/words/format.ts";
import { printTour } from "../boards.ts";
import { STANDARD_INPUT, readText } from "../input.ts";
import { parse } from "../options.ts";
import { read } from "../modules.ts";
import { BadUsage, Refusal, STATUS, type Status, TOUR_STATUS, isRefusal, worstOf } from "../status.ts";
import { print, printJson, warn } from "../terminal.ts";

async function solve({ pasted, error }: MarkedRow, isJson: boolean): Promise<Status> {
  if (!pasted) throw new Refusal(error ? words.reading.error(error) : "The row has no problem.");
  if (pasted.kind === "case") {
    const solution = solveCapture(pasted.case);
    await (isJson ? printJson(solution) : print(String(solution.total)));
    return STATUS.right;
  }
  // For a pasted tour, solve the problem that the text states, if any: a wrong tour may have the wrong size or start.
  const problem = (pasted.kind === "tour" && pasted.asked) || pasted.problem;
  if (!isJson) return printTour(problem, "json");
  const answer = findTour(problem);
  await printJson(answer.status === "found" ? { ...answer, steps: [...answer.steps] } : answer);
  return TOUR_STATUS[answer.status];
}

export async function run(args: string[]): Promise<Status> {
  const { positionals, values } = parse({
    args,
    allowPositionals: true,
    options: { json: { type: "boolean", default: false } },
  });
  const [file = STANDARD_INPUT, ...others] = positionals;
  if (others.length > 0) throw new BadUsage("solve takes one file.");
  const { rows, unread } = read({ text: await readText(file), purpose: "solve" });
  const isLone = rows.length === 1;
  // Without --json the loop stops at a case with no tour. That prints no line, so later lines would stand beside the
  // wrong cases.
  let status: Status = STATUS.right;
  for (const [index, row] of rows.entries()) {
    const caseStatus = await solve(row, values.json).catch((error: unknown) => {
      throw isRefusal(error) && !isLone ? new Refusal(`${namesOf(rows, words)[index]}: ${error.message}`) : error;
    });
    status = worstOf([status, caseStatus]);
    if (status !== STATUS.right && !values.json) break;
  }
  warn(isLone ? summaryOf(rows[0]!.pasted!, words) : `Read ${counted(rows.length, "case")}.`);
  if (unread.length > 0) warn(words.marks.unread(unread));
  return status;
}
