// What the readers say. Where the libraries say it too, the English is in src/text/english.rs.
import type { Assumption, Flaw, ReadError, Said, Sign, TourMistake } from "#extras";
import { numeral } from "../format.ts";

const SIGNS: Record<Sign, [one: string, several: string]> = {
  zero: ["zero", "zeros"],
  "minus-one": ["square with -1", "squares with -1"],
  word: ["word for nothing", "words for nothing"],
  dot: ["dot", "dots"],
  gap: ["gap", "gaps"],
  mark: ["mark", "marks"],
};

const MISTAKES: Record<TourMistake, string> = {
  "not-taken-back": "A step is not taken back when the search retreats",
  "no-visited-check": "A square is entered again, as it is not marked or tested as visited",
  "no-bounds-check": "A move is not tested against the board’s edges",
  "no-blocked-check": "A move is not tested against the blocked squares",
  "wrong-move-table": "The table of the eight moves has a wrong entry",
  "no-backtracking": "The search stops at a dead end, and does not go back",
  "stops-one-short": "The search stops one step early",
  "swapped-axes": "Rows and columns are swapped",
  "counts-from-one": "The first step is numbered 1",
};

export const reading = {
  error: ({ message }: Said<ReadError>) => message,
  flaw: ({ message }: Said<Flaw>) => message,
  mistake: (it: TourMistake) => MISTAKES[it],
  suggestion: (it: TourMistake) =>
    `If a program made this, a likely cause: ${MISTAKES[it].replace(/^./, (letter) => letter.toLowerCase())}.`,
  noTourFromThere: (why: string) => `No tour starts there. ${why}`,
  assumed: ({ sign, count, blocked }: Assumption) =>
    `${numeral(count)} ${SIGNS[sign][count === 1 ? 0 : 1]} taken as ${count === 1 ? (blocked ? "a blocked square" : "an unvisited square") : blocked ? "blocked squares" : "unvisited squares"}.`,
  switch: ({ blocked }: Assumption): string => (blocked ? "Take as unvisited" : "Take as blocked"),
};
