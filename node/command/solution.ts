// Finds what to test in a file, and the runner for its language.
import { readdirSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import type { Task } from "#readers";
import { decodeLeniently } from "../../common/decode.ts";
import { MAX_CODE_LENGTH } from "../../common/programs/excerpts.ts";
import { LANGUAGES, type Runnable, isRunnable, nameOf, withExtension } from "../../common/programs/languages.ts";
import { type Source, findSources, fullName, likeliest } from "../../common/programs/source.ts";
import { listed, numeral } from "../../common/words/format.ts";
import { readBytes } from "./input.ts";
import { cpp } from "./runners/cpp.ts";
import type { Runner, Solution } from "./runners/instance.ts";
import { java } from "./runners/java.ts";
import { javascript } from "./runners/javascript.ts";
import { python } from "./runners/python.ts";
import { rust } from "./runners/rust.ts";
import { Refusal } from "./status.ts";

/** What the options say about which code in a file to test. */
export interface Selection {
  task: Task | undefined;
  /** `NAME`, `CLASS.NAME` or `NAME:LINE`. */
  name: string | undefined;
  /** Whether an option was given that only a whole program takes. */
  isWhole: boolean;
}

const RUNNERS: Record<Runnable, Runner> = { python, javascript, typescript: javascript, cpp, c: cpp, java, rust };
/** A file with one of these extensions may hold any language, which is then guessed from the code. */
const TEXT_EXTENSIONS = ["md", "txt", ""];
const HEADER_EXTENSIONS = ["h", "hh", "hpp", "hxx"];
/** No more source files than this are copied, as a larger folder is not one program's. */
const MAX_NEIGHBOURS = 200;

const fileType = (file: string): string => extname(file).slice(1).toLowerCase();
const readCode = async (file: string): Promise<string> => decodeLeniently(await readBytes(file));

function cannotRun(file: string, what: string, task = "capture|tour"): Refusal {
  const advice = `Give it a main function that reads one case, and run: knightwork test --problem ${task} -- COMMAND...`;
  return new Refusal(`${file} is ${what}.\n${advice}`);
}

function candidates(sources: Source[], { task, name, isWhole }: Selection): Source[] {
  // A whole program solves whichever problem it is said to.
  const asAsked = (it: Source): Source => (task && it.ground === "whole" ? { ...it, task } : it);
  const asked = sources.map((it) => asAsked({ ...it, otherwise: it.otherwise && asAsked(it.otherwise) }));
  const fitting = asked.filter((it) => it.task === (task ?? it.task));
  if (name === undefined) return likeliest(fitting.filter((it) => !isWhole || it.ground === "whole"));
  const named = fitting.filter((it) => [it.name, fullName(it), `${it.name}:${it.line}`].includes(name));
  const best = likeliest(named).length ? likeliest(named) : named;
  return best.map((it) => ({ ...it, choice: it.choice === "doubtful" ? "likely" : it.choice, otherwise: undefined }));
}

function nothingIn(file: string, { name, isWhole }: Selection): Refusal {
  if (name !== undefined) return new Refusal(`${file} has no function ${name} with the parameters of either problem.`);
  const lack = "nothing that runs by itself and prints";
  if (isWhole) return new Refusal(`${file} has ${lack}, which --size and --input are for.`);
  const functions = "(kx, ky, positions), as in LeetCode 3283, or (m, n, r, c), as in 2664";
  return new Refusal(`${file} has no public function of ${functions}. It also has ${lack}.`);
}

/**
 * The source files beside a file that its language could import or include. Symbolic links are skipped, as they could
 * lead anywhere.
 */
export async function readNeighbours(file: string, language: Runnable): Promise<Solution["neighbours"]> {
  const isAlike = (type: string): boolean => {
    const other = HEADER_EXTENSIONS.includes(type) ? "cpp" : withExtension(type);
    return other !== undefined && isRunnable(other) && RUNNERS[other] === RUNNERS[language];
  };
  const names = readdirSync(dirname(file), { withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name !== basename(file) && isAlike(fileType(entry.name)))
    .map(({ name }) => name);
  const neighbours: Solution["neighbours"] = {};
  for (const name of names.slice(0, MAX_NEIGHBOURS)) {
    // A neighbour that cannot be read is skipped. If the program needs it, the build will say that it is missing.
    const text = await readCode(join(dirname(file), name)).catch(() => undefined);
    if (text !== undefined) neighbours[name] = text;
  }
  return neighbours;
}

/**
 * Finds the one thing to test in a file, or throws a refusal. Its `neighbours` are left empty, for `readNeighbours` to
 * fill.
 */
export async function readSolution(file: string, selection: Selection): Promise<Solution> {
  const extension = fileType(file);
  const given = withExtension(extension);
  const text = await readCode(file);
  const runnable = Object.values(LANGUAGES).map(({ name }) => name);
  if (!given && !TEXT_EXTENSIONS.includes(extension)) throw cannotRun(file, `not ${listed(runnable, "or")}`);
  if (text.length > MAX_CODE_LENGTH)
    throw new Refusal(`${file} is longer than ${numeral(MAX_CODE_LENGTH)} characters.`);
  const found = candidates(findSources(text, given), selection);
  const language = found[0]?.language ?? given;
  if (found.length > 1) {
    const choices = found.map(
      (it) => `\n  --function ${it.name}:${it.line}  (${fullName(it)}, ${nameOf(it.language)})`,
    );
    throw new Refusal(`${file} has ${found.length} things that could be tested. Pick one:${choices.join("")}`);
  }
  const [source] = found;
  if (language && !isRunnable(language)) {
    throw cannotRun(file, `${nameOf(language)}, which Knightwork does not build`, source?.task);
  }
  if (!source || !language) throw nothingIn(file, selection);
  if (language === "c" && source.ground !== "whole") throw cannotRun(file, "C, which is only run whole", source.task);
  return { ...source, language, neighbours: {} };
}

export const prepare: Runner = (solution, workspace) => {
  for (const [name, text] of Object.entries(solution.neighbours)) workspace.write(name, text);
  return RUNNERS[solution.language](solution, workspace);
};
