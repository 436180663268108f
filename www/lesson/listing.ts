// The solutions that the lessons show. A comment such as `# @undo` names a line, so that a step can point at it.
import type { Listing, Square } from "#page";
import type { CodeLanguage } from "../state/settings.ts";

const SOURCES = import.meta.glob<string>("./solutions/*", { query: "?raw", import: "default", eager: true });
const LINE_MARK = / +(?:#|\/\/) @(\w+)$/;
/** Matches the sixteen numbers of a solution's `LEAPS` table, with the punctuation between them. */
const LEAPS_TABLE = /(?<=LEAPS\S* = \D*?)(?:-?\d\D+?){15}-?\d/;

export interface CodeLine {
  text: string;
  mark: string | undefined;
}

/** With `moves`, the solution tries its leaps in that order. */
export function solution(listing: Exclude<Listing, "joining">, language: CodeLanguage, moves?: Square[]): CodeLine[] {
  const source = SOURCES[`./solutions/${listing === "distances" ? "recursion" : listing}.${language}`]!;
  const numbers = moves?.flat() ?? [];
  const ordered = source.replace(LEAPS_TABLE, (table) =>
    table.replace(/-?\d/g, (own) => String(numbers.shift() ?? own)),
  );
  return ordered
    .trimEnd()
    .split("\n")
    .map((line) => ({ text: line.replace(LINE_MARK, ""), mark: LINE_MARK.exec(line)?.[1] }));
}
