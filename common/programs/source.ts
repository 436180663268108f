// Finds what there is to test in a text: a solution under any name, or a program to run whole.
import type { FunctionChoice } from "#readers";
import { type Entry, GROUNDS, entriesIn, taskNamed } from "./entries.ts";
import { type Excerpt, MAX_CODE_LENGTH, excerptsOf, plain } from "./excerpts.ts";
import { type Language, isRunnable, languageOf } from "./languages.ts";
import { type Syntax, isAllCode, parse } from "./syntax.ts";

export interface Source extends Omit<Entry, "at"> {
  language: Language;
  /** The code, on the same lines as in the text. The lines of prose before it are left empty. */
  code: string;
  lines: Excerpt["lines"];
  /** The line of the function's name. */
  line: number;
  choice: FunctionChoice;
  /** The whole text, if lines were cut from it as prose. That is a guess, so the text is tried as it is first. */
  uncut?: string | undefined;
  /** The whole program, which is run if this function turns out to be only its helper. */
  otherwise?: Source | undefined;
}

/** No more excerpts than this are parsed, as each takes time, and an article has only a few programs. */
const MAX_EXCERPTS = 30;
/** A foreign program with fewer lines is the starter that comes with the problem's page. */
const STARTER_LINES = 10;

/** The entry for code in a language that has no parser here. It is a guess, good enough to name the problem. */
function foreignEntry(code: string): Entry {
  const name = code.match(/[\w-]+/g)?.find(taskNamed);
  const ground = code.split(/\n\s*/).length < STARTER_LINES ? "stub" : name ? "name" : "whole";
  return { task: taskNamed(name ?? "") ?? "tour", ground, name: name ?? "main", owners: [], at: 0 };
}

/** Python that is copied from a list or a quotation is indented as a whole. */
function withoutMargin(code: string): string {
  const margin = /^[ \t]*(?=\S)/m.exec(code)?.[0] ?? "";
  return code.replace(new RegExp(`^${margin}`, "gm"), "");
}

function sourcesOf(entries: Entry[], { code, lines }: Excerpt, language: Language): Source[] {
  // Of two definitions with one name, the later is the one that runs.
  const distinct = new Map(entries.map((it) => [`${it.ground === "helper"} ${it.owners} ${it.name}`, it]));
  const sources = [...distinct.values()].map(({ at, ...entry }): Source => {
    const line = Math.max(lines[0], code.slice(0, at).split("\n").length);
    const choice = entry.ground === "whole" || taskNamed(entry.name) ? "declared" : "likely";
    return { ...entry, language, code, lines, line, choice };
  });
  const whole = sources.find(({ ground }) => ground === "whole");
  return sources.map((it) =>
    whole && it.ground === "parameters" ? { ...it, choice: "doubtful", otherwise: whole } : it,
  );
}

function sourcesIn({ code: own, lines }: Excerpt, language: Language | undefined): Source[] {
  if (!language) return [];
  const code = "\n".repeat(lines[0] - 1) + (language === "python" ? withoutMargin(own) : own);
  const entries = isRunnable(language) ? entriesIn(parse(code, language)) : [foreignEntry(code)];
  return sourcesOf(entries, { code, lines }, language);
}

function sourcesAsWritten(syntax: Syntax): Source[] {
  const { code, language } = syntax;
  const lines = code.split("\n").map((line) => line.trim());
  const excerpt: Excerpt = { code, lines: [lines.findIndex(Boolean) + 1, lines.findLastIndex(Boolean) + 1] };
  return sourcesOf(entriesIn(syntax), excerpt, language);
}

function sourcesAmong(all: Excerpt[], language: Language | undefined): Source[] {
  const excerpts = all.filter(({ code }) => code.includes("(")).slice(0, MAX_EXCERPTS);
  const guessed = excerpts.flatMap((it) => {
    const guess = languageOf(it.code);
    return guess === (language ?? guess) ? sourcesIn(it, guess) : [];
  });
  return guessed.length ? guessed : excerpts.flatMap((it) => sourcesIn(it, language));
}

/** All that could be tested. `language`, where a file's name gives it, picks among programs and overrules the guess. */
export function findSources(given: string, language?: Language): Source[] {
  if (given.length > MAX_CODE_LENGTH) return [];
  const text = plain(given);
  const likely = language ?? languageOf(text);
  const syntax = likely && isRunnable(likely) ? parse(text, likely) : undefined;
  const asWritten = syntax && isAllCode(syntax) ? sourcesAsWritten(syntax) : [];
  if (asWritten.length) return asWritten;

  const { fenced, whole } = excerptsOf(text);
  const inFences = sourcesAmong(fenced, language);
  if (inFences.length) return inFences;

  const found = sourcesAmong(whole, language);
  const isOneProgram = found.every(({ code }) => code === found[0]!.code);
  return found.map((it) => (isOneProgram && it.code.trim() !== text.trim() ? { ...it, uncut: text } : it));
}

/** The sources with the best ground. If there are several, the user must choose. */
export function likeliest(sources: Source[]): Source[] {
  const best = GROUNDS.find((ground) => ground !== "helper" && sources.some((it) => it.ground === ground));
  const likely = sources.filter(({ ground }) => ground === best);
  // LeetCode calls the method of `Solution`, so that outranks a function of the same name beside it.
  const isOutranked = (it: Source): boolean =>
    it.owners[0] !== "Solution" &&
    likely.some(({ code, name, owners }) => code === it.code && name === it.name && owners[0] === "Solution");
  return likely.filter((it) => !isOutranked(it));
}

/** Whether a text holds a program that somebody wrote, and not just a starter, a call, or a board to be printed. */
export const holdsProgram = (text: string): boolean =>
  likeliest(findSources(text)).some(
    ({ ground, code }) => ground !== "stub" && (ground !== "whole" || /\b(?:for|while)\b/.test(code)),
  );

export const fullName = ({ owners, name }: Source): string => [...owners, name].join(".");
