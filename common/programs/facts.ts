// What the judge is told about a program's code. These facts only ever turn blame into "no verdict", or spare a run.
import type { CodeFacts } from "#readers";
import { type Syntax, type Word, isFollowedBy } from "./syntax.ts";

const PRINTING = `print pprint stdout stderr console cout cerr clog printf puts putchar println eprintln dbg out err`;
const FILE_OPENING = "fopen freopen ifstream";
const ARGUMENT_READING = "argv parse_args";

const hasAny = (words: Word[], names: string): boolean => {
  const wanted = new Set(names.split(" "));
  return words.some(({ name }) => wanted.has(name));
};

export const prints = (words: Word[]): boolean => hasAny(words, PRINTING);

/**
 * Whether the code reads its command line. In C and Java it must index the arguments, as `main` names them whether or
 * not it uses them.
 */
function readsArguments(syntax: Syntax): boolean {
  const { words, language } = syntax;
  if (language === "rust") return hasAny(words, "args");
  if (!["c", "cpp", "java"].includes(language)) return hasAny(words, ARGUMENT_READING);
  const isIndexed = (word: Word): boolean => isFollowedBy(syntax, word, "[") && !isFollowedBy(syntax, word, "[]");
  return words.some((word) => ["args", "argv"].includes(word.name) && isIndexed(word));
}

export function factsOf(syntax: Syntax): CodeFacts {
  const { code, bare, words, language, hasErrors } = syntax;
  return {
    text: bare,
    prints: prints(words),
    readsArguments: readsArguments(syntax),
    opensFiles: hasAny(words, FILE_OPENING),
    isWellFormedPython: language === "python" && !hasErrors,
    mayBePython2: language === "python" && bare.includes("class Solution(object)"),
    undecodedLines: code.split("\n").flatMap((line, at) => (line.includes("\ufffd") ? [at + 1] : [])),
  };
}
