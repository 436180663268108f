// Finds the code in a text that was copied with its fences, its line numbers or the prose round it.
import { languageOf, masked } from "./languages.ts";

export interface Excerpt {
  code: string;
  /** Where it stands in the text, counted from 1. */
  lines: [first: number, last: number];
}

export const MAX_CODE_LENGTH = 200_000;

const FENCE = /^\s*(?:```|~~~)/;
const LINE_NUMBER = /^[ \t]*(\d+)(?![\d,])(?:[.:)]| ?\|)?\t?/;
/** Numbers that count up are line numbers only on at least this many lines. Fewer may be a table in the code. */
const MIN_NUMBERED_LINES = 5;

const KEYWORDS =
  `import from package using use namespace template typedef class struct enum interface impl mod object def
  defmodule  fn pub func fun function const let var export async public private static final extern inline constexpr unsigned int
  long char bool void auto`.replace(/\s+/g, "|");
const STATEMENTS =
  "if elif else for while do try except finally with return print assert del global new await type end pass raise";
const BEGINS_CODE = new RegExp(String.raw`^(?:#|@\w|<\?php|(?:${KEYWORDS})\b|[\w, ]{1,80}=[^=]*$)|(?:\{|\);)$`);
const STAYS_CODE = new RegExp(
  String.raw`^(?:(?:${KEYWORDS}|${STATEMENTS.replaceAll(" ", "|")})\b|[\p{L}\w.,:[\] ]{1,80}[-+*]?=)|[;{}([]$|^[\w ]+\(.*(?:,|\):)$|^\w+ Solution:`,
  "u",
);
/** Matches a line of prose: a bullet, a number, a lone word, a sentence's first two words or any four, or Chinese. */
const IS_PROSE =
  /^(?:[•·*>=\d]|-[- ]|[\p{L}+#]+\d?:?$|\p{Lu}[\p{L}’"+#-]*[,:]? +[\p{L}\d&]|(?:\p{L}+,? ){3}\p{L}|\p{L}+"+$|[^(=]*\p{sc=Han})/u;
export const EXAMPLE = /^[\s*]*(?:Input|Output|输入|输出)[\s*]*[:：]/m;

const indentOf = (line: string): number => line.search(/\S/);

/** Normalises line ends, and removes the no-break and zero-width spaces that come with code copied from a web page. */
export const plain = (text: string): string =>
  text
    .replace(/\r\n?/g, "\n")
    .replace(/[\ufeff\u200b]/g, "")
    .replaceAll("\u00a0", " ");

/**
 * Removes line numbers, by cutting them off or by blanking them, whichever leaves fewer different indents. Numbers that
 * are padded on their right, as in "9  " above "10 ", must be blanked.
 */
function unnumbered(lines: string[]): string[] {
  const cut = lines.map((line) => line.replace(LINE_NUMBER, ""));
  const blanked = lines.map((line) => line.replace(LINE_NUMBER, (number) => " ".repeat(number.length)));
  const indents = (all: string[]): number => new Set(all.map(indentOf)).size;
  return indents(blanked) < indents(cut) ? blanked : cut;
}

/**
 * The lines of a text without line numbers, which may stand before their lines, between them, in a column above them,
 * or all in one row.
 */
function withoutLineNumbers(text: string): string[] {
  const lines = text.replace(/^1 ?2 ?3 ?4 ?5(?: ?\d)*/gm, "").split("\n");
  // Each run holds the indices of lines whose numbers count up by one.
  const runs: number[][] = [];
  let last = NaN;
  for (const [at, line] of lines.entries()) {
    const number = LINE_NUMBER.exec(line)?.[1];
    if (number === undefined) continue;
    if (Number(number) !== last + 1) runs.push([]);
    runs.at(-1)!.push(at);
    last = Number(number);
  }
  for (const run of runs.filter(({ length }) => length >= MIN_NUMBERED_LINES)) {
    const stripped = unnumbered(run.map((at) => lines[at]!));
    for (const [index, at] of run.entries()) lines[at] = stripped[index]!;
  }
  return lines;
}

/**
 * Splits lines into stretches of code, and drops the prose between them. Code ends only at a line that is plainly
 * prose, and prose only at a line that is plainly code.
 */
function stretchesOfCode(lines: string[], offset: number): Excerpt[] {
  const bare = masked(lines.join("\n")).split("\n");
  const stretches: [first: number, last: number][] = [];
  let state: "start" | "code" | "prose" = "start";
  let depth = 0;
  let margin = 0;
  for (const [at, whole] of bare.entries()) {
    const line = whole.trim();
    if (!line) continue;
    const isInside = state === "code" && (depth > 0 || (indentOf(whole) > margin && !line.startsWith("•")));
    const staysCode =
      STAYS_CODE.test(line) ||
      bare
        .slice(at + 1, at + 3)
        .join("")
        .trim()
        .startsWith("{");
    const isProse = !isInside && (EXAMPLE.test(line) || (!staysCode && IS_PROSE.test(line)));
    if (isProse || (state === "prose" && !BEGINS_CODE.test(line))) {
      state = "prose";
      continue;
    }
    if (state !== "code") {
      stretches.push([at, at]);
      margin = indentOf(whole);
    }
    state = "code";
    stretches.at(-1)![1] = at;
    depth = Math.max(0, depth + line.split(/[([{]/).length - line.split(/[)\]}]/).length);
  }
  return stretches.map(([first, last]) => ({
    code: lines.slice(first, last + 1).join("\n"),
    lines: [offset + first + 1, offset + last + 1],
  }));
}

/** The code between Markdown's fences, and the code in the text as a whole, for where those hold no program. */
export function excerptsOf(text: string): { fenced: Excerpt[]; whole: Excerpt[] } {
  const lines = withoutLineNumbers(text);
  const fences = lines.flatMap((line, at) => (FENCE.test(line) ? [at] : []));
  const fenced = fences.flatMap((at, index) =>
    index % 2 ? [] : stretchesOfCode(lines.slice(at + 1, fences[index + 1]), at + 1),
  );
  const unfenced = lines.map((line) => (FENCE.test(line) ? "" : line));
  return { fenced, whole: stretchesOfCode(unfenced, 0) };
}

/**
 * Whether a text has any sign of a programming language. It needs no parser, so other texts are spared that download.
 */
export function mayHoldCode(text: string): boolean {
  if (text.length > MAX_CODE_LENGTH) return false;
  const { fenced, whole } = excerptsOf(plain(text));
  return [...fenced, ...whole].some(({ code }) => languageOf(code));
}
