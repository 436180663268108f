// Finds a solution in a text, and tells its language and its problem.
import type { Task } from "#readers";

export type Language = "python" | "javascript" | "typescript" | "cpp" | "java" | "other";

export interface Source {
  language: Language;
  task: Task;
  /** On the same lines as in the text. */
  code: string;
}

const NAME = String.raw`(maxMoves|tourOfKnight)`;
/** How each language defines the function. The first that fits decides. */
const DEFINITIONS: [Language, RegExp][] = (
  [
    ["python", String.raw`\bdef +${NAME} *\(`],
    ["other", String.raw`\b(?:func|fun|fn|def|int|\]) +(MaxMoves|TourOfKnight|max_moves|tour_of_knight) *\(`],
    ["other", String.raw`\b(?:func|fun) +${NAME} *\(|\bint\** *${NAME} *\([^)]{0,200}\*`],
    [
      "java",
      String.raw`\b(?:int|long|Integer)\s+${NAME}\s*\([^)<&]{0,200}\[ *\]|\[ *\]\s*${NAME}\s*\(\s*(?:final )?int`,
    ],
    ["cpp", String.raw`(?:\bint|\blong|\bauto|>)\s*(?:Solution::)?${NAME}\s*\(\s*(?:const )?int`],
    ["typescript", String.raw`\b${NAME}\s*(?:=\s*(?:function\s*)?)?\(\s*\w+\s*:\s*number`],
    ["javascript", String.raw`\bfunction\s+${NAME}\s*\(|\b${NAME}\s*=\s*(?:function\b|\([^)]{0,200}\)\s*=>)`],
    ["javascript", String.raw`^[ \t]*${NAME}\s*\([\w, ]*\)\s*\{`],
  ] satisfies [Language, string][]
).map(([language, pattern]) => [language, new RegExp(pattern, "m")]);

const FENCE = /^\s*(?:```|~~~)/;

/** The text itself or, if it is Markdown, each fenced block, with all other lines left empty. */
function* blocks(text: string): Generator<string> {
  const lines = text.split("\n");
  const fences = lines.flatMap((line, at) => (FENCE.test(line) ? [at] : []));
  for (let pair = 0; pair < fences.length; pair += 2) {
    const block = lines.slice(fences[pair]! + 1, fences[pair + 1]);
    if (new RegExp(NAME, "i").test(block.join().replaceAll("_", "")))
      yield "\n".repeat(fences[pair]! + 1) + block.join("\n");
  }
  yield text.replace(/^[ \t]*(?:```|~~~).*/gm, "");
}

/** Web pages put these in place of spaces, or between letters. */
const plain = (text: string): string =>
  text
    .replace(/\r\n?/g, "\n")
    .replace(/[\ufeff\u200b]/g, "")
    .replaceAll("\u00a0", " ");

function defined(code: string): Source | undefined {
  for (const [language, definition] of DEFINITIONS) {
    const name = definition.exec(code)?.slice(1).find(Boolean);
    if (name) return { language, task: /^max/i.test(name) ? "capture" : "tour", code };
  }
  return undefined;
}

/** `language`, where a file's name gives it, picks among several blocks and overrules the guess. */
export function findSource(text: string, language?: Language): Source | undefined {
  const found = [...blocks(plain(text))].flatMap((block) => defined(block) ?? []);
  const source = found.find((it) => it.language === language) ?? found[0];
  if (source || !language) return source && { ...source, language: language ?? source.language };
  // Code that does not compile may define nothing, and the compiler says best why.
  const [code = ""] = blocks(plain(text));
  const name = new RegExp(NAME).exec(code)?.[0];
  return name ? { language, task: name === "maxMoves" ? "capture" : "tour", code } : undefined;
}

/** Whether the function has a body, unlike the stub that comes with a problem's page. */
export const isWritten = ({ code }: Source): boolean =>
  code.lastIndexOf("return") > code.search(/max_?moves|tour_?of_?knight/i);
