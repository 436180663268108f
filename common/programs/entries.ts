// Finds what could be tested in one program: a function with LeetCode's name or a problem's parameters, or the whole.
import type { Task } from "#readers";
import { type Definition, definitionsIn } from "./definitions.ts";
import { prints } from "./facts.ts";
import { type Syntax, type Word, ancestorsOf, isFollowedBy, isWithin, textOf } from "./syntax.ts";

/**
 * Why something is taken for the thing to test, from the best reason down. A rival is one of several functions with
 * fitting parameters, in a program that runs whole. A stub has no body yet. A helper is tested only if it is asked for.
 */
export const GROUNDS = ["name", "parameters", "whole", "rival", "stub", "helper"] as const;

export interface Entry {
  task: Task;
  ground: (typeof GROUNDS)[number];
  /** The function to call, which is `main` for a whole program, and the classes round it. */
  name: string;
  owners: string[];
  at: number;
}

const PARAMETER_COUNTS: Record<Task, number> = { capture: 3, tour: 4 };
const LEETCODE_NAMES = new Map<string, Task>([
  ["maxmoves", "capture"],
  ["tourofknight", "tour"],
]);

/** The problem whose function LeetCode gives this name, in whichever language's spelling. */
export const taskNamed = (name: string): Task | undefined =>
  LEETCODE_NAMES.get(name.replace(/[_-]/g, "").toLowerCase());

const isScript = ({ language }: Syntax): boolean => ["python", "javascript", "typescript"].includes(language);
const isListType = (type: string): boolean => /[[<*]|\bauto\b/.test(type);

function wordsIn(syntax: Syntax, { body }: Definition): Word[] {
  return body ? syntax.words.filter((word) => isWithin(body, word)) : [];
}

/**
 * Whether a function can be called with a problem's arguments. Parameters with a default, and `*rest`, need not be
 * given.
 */
function takes({ parameters }: Definition, task: Task): boolean {
  const required = parameters.filter((parameter) => !/[=?]|^\*|^\.\.\./.test(parameter));
  return required.length <= PARAMETER_COUNTS[task] && PARAMETER_COUNTS[task] <= parameters.length;
}

/** Whether nothing in its types, or in how it uses its parameters, rules a function out. */
function couldSolve(syntax: Syntax, definition: Definition, task: Task): boolean {
  const { parameters, result, isPrivate } = definition;
  const numbers = parameters.slice(0, task === "capture" ? 2 : 4);
  if (isPrivate || syntax.language === "c" || numbers.some(isListType)) return false;
  if (!isScript(syntax)) {
    if (task === "tour") return isListType(result);
    return isListType(parameters[2]!) && !/\b(?:void|bool|boolean)\b/.test(result);
  }
  const isIndexed = (word: Word): boolean => isFollowedBy(syntax, word, "[") || isFollowedBy(syntax, word, ".length");
  return !wordsIn(syntax, definition).some((word) => numbers.includes(word.name) && isIndexed(word));
}

/**
 * Whether the code is a program to run whole: it has a `main`, or its top level prints, or calls its own code that
 * prints. A solution may print as it goes, but nothing at its top level calls it.
 */
function runsWhole(syntax: Syntax, all: Definition[]): boolean {
  if (!isScript(syntax)) return syntax.words.some((word) => word.name === "main" && isFollowedBy(syntax, word, "("));
  const isInCall = ({ node }: Word): boolean =>
    ancestorsOf(node).some(({ name }) => name === "CallExpression" || name === "NewExpression");
  const topLevel = syntax.words.filter((word) => !all.some((definition) => isWithin(definition, word)));
  const ownNames = all.map(({ name, owners }) => owners[0] ?? name);
  const startsItself = topLevel.some((word) => ownNames.includes(word.name) && isInCall(word));
  return prints(topLevel) || (startsItself && prints(syntax.words));
}

/**
 * The names that other functions call, which marks them as helpers. Calls from `main`, and from a test with no
 * parameters, do not count, as those call the solution itself.
 */
function helperNames(syntax: Syntax, all: Definition[]): Set<string> {
  const workers = all.filter(({ name, parameters }) => name !== "main" && parameters.length > 0);
  const words = workers.flatMap((worker) => wordsIn(syntax, worker));
  return new Set(words.filter((word) => isFollowedBy(syntax, word, "(")).map(({ name }) => name));
}

/**
 * The entry for code with syntax errors that mentions LeetCode's name. It may seem to define nothing, and is built all
 * the same, so that its compiler can say what is wrong.
 */
function mentionedEntry(syntax: Syntax): Entry | undefined {
  const word = syntax.words.find(({ name }) => taskNamed(name));
  if (!word || !syntax.hasErrors) return undefined;
  const owners = syntax.words.some(({ name }) => name === "Solution") ? ["Solution"] : [];
  return { task: taskNamed(word.name)!, ground: "stub", name: word.name, owners, at: word.from };
}

export function entriesIn(syntax: Syntax): Entry[] {
  const all = definitionsIn(syntax);
  const helpers = helperNames(syntax, all);
  const isWhole = runsWhole(syntax, all);

  function entryFor(definition: Definition): Entry[] {
    const { name, owners, at, body } = definition;
    const named = taskNamed(name);
    // C's signature has more parameters, as each list comes with its length.
    const isNamed = named && (takes(definition, named) || syntax.language === "c");
    const task = isNamed ? named : (["capture", "tour"] as const).find((it) => takes(definition, it));
    if (!task) return [];
    const isEmpty = ["", "pass"].includes(textOf(syntax, body).replace(/[\s{}:.]/g, ""));
    const isHelper = !isNamed && (helpers.has(name) || !couldSolve(syntax, definition, task));
    const ground = isHelper ? "helper" : isEmpty ? "stub" : isNamed ? "name" : "parameters";
    return [{ task, ground, name, owners, at }];
  }

  const entries = all.flatMap(entryFor);
  const mentioned = !entries.some(({ name }) => taskNamed(name)) && mentionedEntry(syntax);
  if (mentioned && !isWhole) return [mentioned];
  if (!isWhole) return entries;

  const candidates = entries.filter(({ ground }) => ground === "parameters");
  if (candidates.length > 1) for (const candidate of candidates) candidate.ground = "rival";
  const main = all.find(({ name }) => name === "main");
  return [...entries, { task: "tour", ground: "whole", name: "main", owners: main?.owners ?? [], at: main?.at ?? 0 }];
}
