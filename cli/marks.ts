// The verdict on one answer, in the page's words.
import { type CaptureCase, type CaseMark, type Marked, suspects } from "#extras";
import { dialogs } from "../www/words/en/dialogs.ts";
import { library } from "../www/words/en/library.ts";
import { mistake } from "../www/words/en/mistakes.ts";
import { reading } from "../www/words/en/reading.ts";
import { ignoreProgress, totalOf } from "./solvers.ts";

export interface Mark {
  verdict: string;
  mistake?: string | undefined;
  /** Undefined where there is nothing to mark. */
  isWrong?: boolean;
}

const { paste } = dialogs;
const LEETCODE_GAME = { rows: 50, cols: 50, toMove: "alice" } as const;

/** The reader marks only the cases of a list. */
function markLoneCase(found: CaptureCase): CaseMark {
  const { output, expected, name: _, ...position } = found;
  const total = totalOf(found);
  const answer = output ?? expected ?? total;
  if (answer === total) return { kind: "solved", total, mistake: undefined };
  const tried = suspects({ problem: { ...LEETCODE_GAME, ...position }, answer }, ignoreProgress).suspects;
  return { kind: "solved", total, mistake: tried.find((suspect) => suspect.total === answer)?.mistake };
}

function markCase({ case: found, oddOutput, mark: listed }: Marked & { kind: "case" }): Mark {
  if ((oddOutput ?? found.output ?? found.expected) === undefined) return { verdict: paste.noAnswer };
  const mark = listed ?? markLoneCase(found);
  if (mark.kind === "invalid") return { verdict: library.error(mark.error), isWrong: true };
  const { total } = mark;
  const [output = total, expected = total] = [oddOutput ?? found.output, found.expected];
  if (output === total && expected === total) return { verdict: paste.right(total), isWrong: false };
  return {
    verdict: output === total ? paste.wrongExpected(expected, total) : paste.wrong(output, total),
    mistake: mark.mistake && mistake(mark.mistake, found.toMove ?? LEETCODE_GAME.toMove),
    isWrong: true,
  };
}

export function markOf(answer: Marked): Mark {
  if (answer.kind === "case") return markCase(answer);
  const { fault } = answer;
  if (!fault) return { verdict: paste.validTour, isWrong: false };
  const verdict = paste.faulty(reading.flaw(fault.flaw));
  return { verdict, mistake: fault.mistake && reading.mistake(fault.mistake), isWrong: true };
}

export const nameOf = (answer: Marked, number: number): string =>
  answer.kind === "case" ? (answer.case.name ?? paste.case(number)) : (answer.name ?? paste.tour(number));
