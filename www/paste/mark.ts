// The verdict on one answer, for the page's list and for the command.
import type { Marked } from "#extras";
import type { Words } from "../words/index.ts";

export interface Mark {
  verdict: string;
  mistake?: string | undefined;
  /** Undefined where there is nothing to mark. */
  isWrong?: boolean;
}

type MarkWords = Pick<Words, "paste" | "library" | "mistake" | "reading">;

function markCase({ case: found, oddOutput, mark }: Marked & { kind: "case" }, words: MarkWords): Mark {
  const { paste } = words;
  if (!mark) return { verdict: paste.noAnswer };
  if (mark.kind === "invalid") return { verdict: words.library.error(mark.error), isWrong: true };
  const { total } = mark;
  const mistake = mark.mistake && words.mistake(mark.mistake, found.toMove ?? "alice");
  const [output = total, expected = total] = [oddOutput ?? found.output, found.expected];
  if (output !== total) return { verdict: paste.wrong(output, total), mistake, isWrong: true };
  if (expected !== total) return { verdict: paste.wrongExpected(expected, total), mistake, isWrong: true };
  return { verdict: paste.right(total), isWrong: false };
}

export function markOf(answer: Marked, words: MarkWords): Mark {
  if (answer.kind === "case") return markCase(answer, words);
  const { paste, reading } = words;
  if (answer.kind === "problem") return { verdict: paste.noAnswer };
  const { fault } = answer;
  if (!fault) return { verdict: paste.validTour, isWrong: false };
  const mistake = fault.mistake && reading.mistake(fault.mistake);
  return { verdict: paste.faulty(reading.flaw(fault.flaw)), mistake, isWrong: true };
}

export function nameOf(answer: Marked, number: number, { paste }: MarkWords): string {
  if (answer.kind === "tour") return answer.name ?? paste.tour(number);
  return (answer.kind === "case" ? answer.case.name : undefined) ?? paste.case(number);
}
