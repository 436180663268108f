// A marked row in words, for the page's list and for the command.
import type { Grade, MarkedRow, Pasted, Reading } from "#readers";
import { isSentinel } from "./words/format.ts";
import type { Words } from "./words/index.ts";

export type Rows = Extract<Reading, { kind: "rows" }>;

export interface Mark {
  verdict: string;
  notes: string[];
}

type MarkWords = Pick<Words, "paste" | "mistake" | "reading">;

export function markOf({ pasted, grade, total, key, mistakes, trouble }: MarkedRow, words: MarkWords): Mark {
  const { paste, reading } = words;
  if (trouble) return { verdict: paste.notMarked(reading.error(trouble)), notes: [] };
  if (pasted?.kind === "tour")
    return { verdict: pasted.fault ? paste.faulty(reading.flaw(pasted.fault.flaw)) : paste.validTour, notes: [] };
  if (pasted?.kind !== "case" || total === undefined) return { verdict: paste.noAnswer, notes: [] };
  const { output, expected, toMove = "alice" } = pasted.case;
  const answer = pasted.oddOutput ?? output ?? expected ?? "";
  const verdicts: Record<Grade, string> = {
    right: paste.right(total),
    wrong: paste.wrong(answer, total),
    "no-answer": paste.noAnswer,
  };
  const notes = [
    grade === "wrong" && isSentinel(answer) && paste.sentinel,
    mistakes.length > 0 && paste.possibleMistakes(mistakes.map((it) => words.mistake(it, toMove))),
    key === "wrong" && paste.wrongKey(expected!, total),
  ];
  return { verdict: verdicts[grade], notes: notes.filter((note) => note !== false) };
}

export function nameOf({ name, pasted }: MarkedRow, number: number, { paste }: MarkWords): string {
  return name ?? (pasted && pasted.kind !== "case" ? paste.tour(number) : paste.case(number));
}

export function tallyOf(rows: MarkedRow[]): Record<Grade | "unmarked", number> {
  const tally = { right: 0, wrong: 0, "no-answer": 0, unmarked: 0 };
  for (const { grade, trouble } of rows) tally[trouble ? "unmarked" : grade]++;
  return tally;
}

export const needsHoles = ({ pasted }: MarkedRow): boolean => pasted?.kind === "tour" && pasted.validIfBlocked;

/** What was read, in a sentence. */
export function summaryOf(pasted: Pasted, { paste }: MarkWords): string {
  if (pasted.kind === "case") return paste.readCase(pasted.case);
  if (pasted.kind === "tour") return paste.readTour(pasted.problem);
  const { problem, signs } = pasted;
  return signs ? paste.readDrawing(problem, problem.clues.length, signs) : paste.readProblem(problem);
}
