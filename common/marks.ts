// A marked row in words, for the page's table and for the command.
import type { CaptureCase, Grade, MarkedRow, Pasted, Reading } from "#readers";
import { LEETCODE_RULES } from "./leetcode.ts";
import { isSentinel } from "./words/format.ts";
import type { Words } from "./words/index.ts";

export type Rows = Extract<Reading, { kind: "rows" }>;

export interface Mark {
  /** The grade in a sentence, with the answer or the reason. */
  verdict: string;
  /** What else is known: the mistakes that give the answer, or a wrong key. */
  notes: string[];
}

type MarkWords = Pick<Words, "marks" | "paste" | "mistake" | "reading">;

/** A case with what it leaves unsaid filled in, as on LeetCode. */
export const gameOf = (found: CaptureCase) => ({ ...LEETCODE_RULES, ...found });

/** The answer to a capture case, as it was given. */
export const answerOf = ({ pasted }: MarkedRow): number | string | undefined =>
  pasted?.kind === "case" ? (pasted.oddOutput ?? pasted.case.output) : undefined;

function verdictOf(row: MarkedRow, { marks, reading }: MarkWords): string {
  const { pasted, grade, total, error } = row;
  if (error) return marks.notMarked(reading.error(error));
  if (grade !== "right" && grade !== "wrong") return marks.grades["no-answer"];
  if (pasted?.kind === "tour")
    return pasted.fault ? marks.faulty(reading.fault(pasted.fault.detail)) : marks.validTour(pasted.problem);
  if (pasted?.kind !== "case")
    return grade === "right" ? marks.noTour(pasted!.problem) : marks.hasTour(pasted!.problem);
  const answer = answerOf(row);
  if (answer === undefined)
    return grade === "right" ? marks.rightKey(total!) : marks.wrongKey(pasted.case.expected!, total!);
  return grade === "right" ? marks.right(total!) : marks.wrong(answer, total!);
}

export function notesOf(row: MarkedRow, words: MarkWords): string[] {
  const { pasted, grade, total, key, mistakes } = row;
  if (pasted?.kind !== "case") return [];
  const { expected, toMove } = gameOf(pasted.case);
  const notes = [
    grade === "wrong" && isSentinel(answerOf(row) ?? "") && words.marks.sentinel,
    mistakes.length > 0 && words.marks.possibleMistakes(mistakes.map((it) => words.mistake(it, toMove))),
    key === "wrong" && words.marks.keyIsWrong(expected!, total!),
  ];
  return notes.filter((note) => note !== false);
}

export const markOf = (row: MarkedRow, words: MarkWords): Mark => ({
  verdict: verdictOf(row, words),
  notes: notesOf(row, words),
});

/** The problem that a row answers, in words, if the text states it. */
export function problemOf({ pasted }: MarkedRow, { marks }: MarkWords): string | undefined {
  if (pasted?.kind === "case") return marks.game(gameOf(pasted.case));
  const problem = pasted?.kind === "tour" ? pasted.asked : pasted?.problem;
  return problem && marks.board(problem);
}

/** The one problem that all the rows answer, if there is just one. */
export function commonProblem(rows: MarkedRow[], words: MarkWords): string | undefined {
  const problems = new Set(rows.filter(({ pasted }) => pasted).map((row) => problemOf(row, words)));
  const pawns = new Set(rows.flatMap(({ pasted }) => (pasted?.kind === "case" ? String(pasted.case.pawns) : [])));
  return problems.size === 1 && pawns.size < 2 ? [...problems][0] : undefined;
}

/**
 * Each row's name, or else one such as "Case 3". Leftovers are numbered apart, so that the third example is Case 3
 * whatever stands between.
 */
export function namesOf(rows: MarkedRow[], { marks }: MarkWords): string[] {
  const counts = { items: 0, leftovers: 0 };
  return rows.map(({ name, pasted, leftover }) => {
    const number = ++counts[leftover ? "leftovers" : "items"];
    if (leftover) return name ?? marks.leftover(number);
    return name ?? (pasted && pasted.kind !== "case" ? marks.tour(number) : marks.case(number));
  });
}

export function tallyOf(rows: MarkedRow[]): Record<Grade, number> {
  const tally = { right: 0, wrong: 0, "no-answer": 0, "not-marked": 0, question: 0 };
  for (const { grade } of rows) tally[grade]++;
  return tally;
}

/** Whether there is anything to mark, and not only problems. */
export const hasAnswers = (rows: MarkedRow[]): boolean =>
  rows.some(({ grade, key, name }) => (grade !== "no-answer" && grade !== "question") || (key ?? name) !== undefined);

export function ignoredColumns(headers: Rows["headers"]): string[] {
  const ignored = headers.flat().filter(({ name, label }) => name && (!label || ["remark", "outcome"].includes(label)));
  return [...new Set(ignored.map(({ name }) => name))];
}

export const needsHoles = ({ pasted }: MarkedRow): boolean => pasted?.kind === "tour" && pasted.validIfBlocked;

/** What was read, in a sentence. */
export function summaryOf(pasted: Pasted, { paste }: MarkWords): string {
  if (pasted.kind === "case") return paste.readCase(pasted.case);
  if (pasted.kind === "tour") return paste.readTour(pasted.problem);
  const { problem } = pasted;
  const signs = pasted.kind === "problem" && pasted.signs;
  return signs ? paste.readDrawing(problem, problem.clues.length, signs) : paste.readProblem(problem);
}
