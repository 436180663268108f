// Colours a solution's syntax. Each language's parser loads on first use.
import { classHighlighter, highlightCode } from "@lezer/highlight";
import type { LRParser } from "@lezer/lr";
import type { CodeLanguage } from "../state/settings.ts";

const PARSERS: Record<CodeLanguage, () => Promise<{ parser: LRParser }>> = {
  py: () => import("@lezer/python"),
  java: () => import("@lezer/java"),
  cpp: () => import("@lezer/cpp"),
  js: () => import("@lezer/javascript"),
};

/** A stretch of a line, with the CSS classes that colour it. */
export type Token = [text: string, classes: string];

const loaded = new Map<CodeLanguage, LRParser>();

export const hasParser = (language: CodeLanguage): boolean => loaded.has(language);

export async function loadParser(language: CodeLanguage): Promise<void> {
  loaded.set(language, (await PARSERS[language]()).parser);
}

/** The tokens of each line. Until the language's parser has loaded, each line is one plain token. */
export function highlighted(lines: string[], language: CodeLanguage): Token[][] {
  const parser = loaded.get(language);
  if (!parser) return lines.map((line) => [[line, ""]]);
  const code = lines.join("\n");
  const tokens: Token[][] = [[]];
  const addToken = (...token: Token): unknown => tokens.at(-1)!.push(token);
  highlightCode(code, parser.parse(code), classHighlighter, addToken, () => tokens.push([]));
  return tokens;
}
