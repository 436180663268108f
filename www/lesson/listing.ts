// The solutions that the lessons show. A comment such as `# @undo` names a line, so that a step can point at it.
import type { Listing, Square } from "#solvers";
import type { CodeLanguage } from "../state/settings.ts";

const SOURCES = import.meta.glob<string>("./solutions/*", { query: "?raw", import: "default", eager: true });
const MARK = / +(?:#|\/\/) @(\w+)$/;
/** The sixteen numbers of the table, with whatever stands between them. */
const TABLE = /(?<=LEAPS\S* = \D*?)(?:-?\d\D+?){15}-?\d/;

export interface CodeLine {
  text: string;
  mark: string | undefined;
}

/** With `moves`, the solution tries its leaps in that order. */
export function solution(listing: Exclude<Listing, "joining">, language: CodeLanguage, moves?: Square[]): CodeLine[] {
  const source = SOURCES[`./solutions/${listing === "distances" ? "recursion" : listing}.${language}`]!;
  const numbers = moves?.flat() ?? [];
  const ordered = source.replace(TABLE, (table) => table.replace(/-?\d/g, (own) => String(numbers.shift() ?? own)));
  return ordered
    .trimEnd()
    .split("\n")
    .map((line) => ({ text: line.replace(MARK, ""), mark: MARK.exec(line)?.[1] }));
}
