// The rules' scores as a plot and as CSV, for the page and the command alike.
import { RULES } from "#limits";
import type { Plot, Rule } from "#page";
import type { Score } from "#solvers";
import type { Words } from "./words/index.ts";

type Sheet = Pick<Plot, "width" | "height" | "fontSize" | "dark">;

/** The size and colours of a plot that is saved, which suit a report. */
export const REPORT_SHEET: Sheet = { width: 720, height: 420, fontSize: 13, dark: false };

/** A board with no tour has no share to plot. */
export const plottedOf = (scores: Score[], rule: Rule): Score[] =>
  scores.filter((it) => it.rule === rule && it.possible > 0);

/** A line for each of `rules`, in that order, over the sides from the first of `sides` to the second. */
export function plotOf(
  scores: Score[],
  rules: Rule[],
  sides: [number, number],
  words: Words["rules"],
  sheet: Sheet,
): Plot {
  const lines = rules.map((rule) => ({
    name: words.names[rule],
    look: RULES.indexOf(rule),
    points: plottedOf(scores, rule).map(({ rows, tours, possible }): [number, number] => [rows, tours / possible]),
  }));
  return { ...sheet, sides, lines, xTitle: words.xTitle, yTitle: words.yTitle };
}

export const CSV_HEADER = "rows,cols,rule,tours,possible";

export const csvRow = ({ rows, cols, rule, tours, possible }: Score): string =>
  [rows, cols, rule, tours, possible].join();
