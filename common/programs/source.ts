// Finds what there is to test in a text: a solution under any name, or a program to run whole.
import type { Task } from "#readers";
import { type Definition, definitionsIn } from "./definitions.ts";
import { type Excerpt, excerptsOf } from "./excerpts.ts";
import { type Language, type Runnable, isRunnable, languageOf, masked } from "./languages.ts";

/** Why something is taken for the thing to test, from the best reason down. A helper is tested only if it is asked for. */
const GROUNDS = ["name", "parameters", "whole", "stub", "helper"] as const;

export interface Source {
  language: Language;
  task: Task;
  /** On the same lines as in the text, and with all others empty. */
  code: string;
  lines: Excerpt["lines"];
  ground: (typeof GROUNDS)[number];
  /** The function to call, which is `main` for a whole program; the classes round it; and its line. */
  name: string;
  owners: string[];
  line: number;
  /** Whether it belongs to a program with its own way to show a tour, which need not be LeetCode's. */
  lenient: boolean;
}

type Entry = Pick<Source, "task" | "ground" | "name" | "owners"> & { at: number; lenient?: boolean };

export const LONGEST_CODE = 200_000;
const MOST_EXCERPTS = 200;
const MOST_DEFINITIONS = 200;

const LEETCODE = /\b(?:max_?moves|tour_?of_?knight)\b/i;
const LEETCODE_CALL = /\b(?:max[_-]?moves|tour[_-]?of[_-]?knight)(?=\s*(?:\(|=\s*(?:function|\()| kx| m n))/i;
const PRINTS = /\bp?print\b|\bconsole\.|\bstdout\b/;
const READS =
  /\b(?:raw_)?input ?\(|\bscanf(?:_s)? ?\(|\bcin ?>>|\(cin\b|\bSystem\.in\b|stdin\b|readline|createInterface|readFileSync|\bopen\(0\)|\bprompt ?\(/;
const ARGUMENTS = /\barg[sv] ?\[\d|\bparse_args\b|\benv::args\b/;
const RETURNS_A_LIST = /\breturn\s+(?=\S)(?:\[|.{1,200}\?|(?!true|false|none|null)[a-z_][\w.]*[ \t]*(?:$|[;}]|if\b))/im;
const TWO_DIMENSIONS = /\[ *\] *\w* *\[|<[^<>]*<|\bauto\b/;

const taskNamed = (name: string): Task => (/^max/i.test(name) ? "capture" : "tour");

/** `x` of `x: int`, `mut x: i32`, `x = 0` and `const int x`. */
const nameIn = (parameter: string): string => /(\w+)\W*$/.exec(parameter.split(/=|(?<!:):(?!:)/)[0]!)?.[1] ?? "";

/** A search's helpers take three or four values too, so in a program that could run whole it takes more to convince. */
function hasParameters(it: Definition, code: string, language: Runnable, runsWhole: boolean): boolean {
  const [body, names] = [code.slice(...it.body), it.parameters.map(nameIn)];
  const isTyped = ["cpp", "java", "rust"].includes(language);
  const isList = (at: number): boolean =>
    /[[<*]/.test(it.parameters[at]!) || new RegExp(String.raw`\b${names[at]}(?:\[|\.length)`).test(body);
  if (language === "c" || it.isPrivate || isList(0) || isList(1)) return false;
  if (names.length === 3) {
    if (isTyped && (!TWO_DIMENSIONS.test(it.parameters[2]!) || /\b(?:void|bool|boolean)\b/.test(it.result)))
      return false;
    if (/tour/i.test(it.name) || /board|grid|visit|sol|start|^y|^col/i.test(names[2]!)) return false;
    return !runsWhole || /pos|pawn/i.test(names[2]!) || (!/^[cn]$/.test(names[2]!) && /\b(?:49|50|2500)\b/.test(code));
  }
  if (isList(2) || isList(3) || (isTyped && !TWO_DIMENSIONS.test(it.result))) return false;
  const isSquare = (name: string): boolean => /^(?:start.*|s?[xyrc]\d?|row|col)$/i.test(name);
  return !runsWhole || (RETURNS_A_LIST.test(body) && !names.slice(0, 2).some(isSquare));
}

/** A solution may print as it goes, but nothing at its top level sets it going. */
function runsAndPrints(code: string, all: Definition[]): boolean {
  const top = [0, ...all.map(({ body }) => body[1])].map((from, index) => code.slice(from, all[index]?.at)).join("\n");
  const names = all.flatMap(({ name, owners }) => owners[0] ?? name);
  const isUsed = (name: string): boolean => new RegExp(String.raw`(?<!class )\b${name}\b`).test(top);
  return PRINTS.test(top) || (PRINTS.test(code) && names.some(isUsed));
}

/** `code` is masked. */
function entriesIn(code: string, language: Runnable): Entry[] {
  const all = definitionsIn(code, language).slice(0, MOST_DEFINITIONS);
  const main = all.find(({ name }) => name === "main");
  const isScript = ["python", "javascript", "typescript"].includes(language);
  const runsWhole = isScript ? runsAndPrints(code, all) : /\bmain ?\(/.test(code);
  const workers = all
    .filter(({ name }) => !/^main|test|demo|example/i.test(name))
    .map(({ body }) => code.slice(...body));
  const isCalled = ({ name }: Definition): boolean =>
    workers.some((body) => body.includes(name) && new RegExp(String.raw`\b${name} ?\(`).test(body));

  function groundOf(it: Definition): Entry["ground"] {
    const isNamed = LEETCODE.test(it.name) && (it.parameters.length > 2 || !runsWhole);
    if (!isNamed && (isCalled(it) || !hasParameters(it, code, language, runsWhole))) return "helper";
    if (/^[\s".]*(?:pass\s*)?$/.test(code.slice(...it.body))) return "stub";
    return isNamed ? "name" : "parameters";
  }
  const entries = all
    .filter(({ name, parameters }) => LEETCODE.test(name) || [3, 4].includes(parameters.length))
    .map((it): Entry => {
      const task = LEETCODE.test(it.name) ? taskNamed(it.name) : it.parameters.length === 3 ? "capture" : "tour";
      return { ...it, task, ground: groundOf(it), lenient: runsWhole && !LEETCODE.test(it.name) };
    });
  // Code with an error may seem to define nothing, and its compiler says best why.
  const mention = !entries.some(({ name }) => LEETCODE.test(name)) && LEETCODE_CALL.exec(code);
  if (mention && !all.some(({ name }) => LEETCODE.test(name))) {
    const owners = /\b(?:class|struct|impl) Solution\b/.test(code) ? ["Solution"] : [];
    return [{ task: taskNamed(mention[0]), ground: "stub", name: mention[0], owners, at: mention.index }];
  }
  const whole: Entry = { task: "tour", ground: "whole", name: "main", owners: main?.owners ?? [], at: main?.at ?? 0 };
  return runsWhole ? [...entries, whole] : entries;
}

/** Enough to name the problem. A few lines are the starter that comes with the problem's page. */
function foreignEntry(code: string): Entry {
  const name = LEETCODE_CALL.exec(code)?.[0];
  const ground = code.split(/\n\s*/).length < 10 ? "stub" : name ? "name" : "whole";
  return { task: taskNamed(name ?? ""), ground, name: name ?? "main", owners: [], at: 0 };
}

function sourcesIn({ code, lines }: Excerpt, language: Language | undefined): Source[] {
  if (!language) return [];
  const bare = masked(code, language);
  const entries = isRunnable(language) ? entriesIn(bare, language) : [foreignEntry(bare)];
  const placed = "\n".repeat(lines[0] - 1) + code;
  // Of two definitions with one name, the later is the one that runs.
  const distinct = new Map(entries.map((it) => [`${it.ground === "helper"} ${it.owners} ${it.name}`, it]));
  return [...distinct.values()].map(({ task, ground, name, owners, at, lenient = false }) => {
    const line = lines[0] + code.slice(0, at).split("\n").length - 1;
    return { language, task, code: placed, lines, ground, name, owners, line, lenient };
  });
}

/** All that could be tested. `language`, where a file's name gives it, picks among programs and overrules the guess. */
export function findSources(text: string, language?: Language): Source[] {
  if (text.length > LONGEST_CODE) return [];
  const { fenced, whole } = excerptsOf(text);
  for (const all of [fenced, whole]) {
    const excerpts = all.slice(0, MOST_EXCERPTS);
    const guessed = excerpts.flatMap((it) => sourcesIn(it, languageOf(it.code)));
    const agreeing = guessed.filter((it) => it.language === (language ?? it.language));
    const found = agreeing.length ? agreeing : excerpts.flatMap((it) => sourcesIn(it, language));
    if (found.length) return found;
  }
  return [];
}

/** Those with the best ground. If there are several, the user must choose. */
export function likeliest(sources: Source[]): Source[] {
  const best = GROUNDS.find((ground) => ground !== "helper" && sources.some((it) => it.ground === ground));
  const likely = sources.filter(({ ground }) => ground === best);
  // LeetCode calls this one, whatever slower version stands beside it.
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

export const readsInput = ({ code, language }: Source): boolean => READS.test(masked(code, language));

export const readsArguments = ({ code, language }: Source): boolean => ARGUMENTS.test(masked(code, language));

export const fullName = ({ owners, name }: Source): string => [...owners, name].join(".");
