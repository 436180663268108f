// Finds what to test in a file, and the runner for its language.
import { dirname, extname, resolve } from "node:path";
import type { Task } from "#readers";
import { LANGUAGES, type Runnable, isRunnable, nameOf, withExtension } from "../../common/programs/languages.ts";
import { LONGEST_CODE, type Source, findSources, fullName, likeliest } from "../../common/programs/source.ts";
import { listed, numeral } from "../../common/words/format.ts";
import { readText } from "./input.ts";
import { cpp } from "./runners/cpp.ts";
import type { Runner, Solution } from "./runners/instance.ts";
import { java } from "./runners/java.ts";
import { javascript } from "./runners/javascript.ts";
import { python } from "./runners/python.ts";
import { rust } from "./runners/rust.ts";
import { Refusal } from "./status.ts";

export interface Wishes {
  task: Task | undefined;
  /** `NAME`, `CLASS.NAME` or `NAME:LINE`. */
  name: string | undefined;
  /** Whether an option was given that only a whole program takes. */
  isWhole: boolean;
}

const RUNNERS: Record<Runnable, Runner> = { python, javascript, typescript: javascript, cpp, c: cpp, java, rust };
/** In these, the code tells its language. */
const TEXTS = ["md", "txt", ""];

export const fileType = (file: string): string => extname(file).slice(1).toLowerCase();

function cannotRun(file: string, what: string, task = "capture|tour"): Refusal {
  const advice = `Give it a main function that reads one case, and run: knightwork test --problem ${task} -- COMMAND...`;
  return new Refusal(`${file} is ${what}.\n${advice}`);
}

function candidates(sources: Source[], { task, name, isWhole }: Wishes): Source[] {
  // A whole program solves whichever problem it is said to.
  const asked = sources.map((it) => (task && it.ground === "whole" ? { ...it, task } : it));
  const fitting = asked.filter((it) => it.task === (task ?? it.task));
  if (name === undefined) return likeliest(fitting.filter((it) => !isWhole || it.ground === "whole"));
  const named = fitting.filter((it) => [it.name, fullName(it), `${it.name}:${it.line}`].includes(name));
  return likeliest(named).length ? likeliest(named) : named;
}

function nothingIn(file: string, { name, isWhole }: Wishes): Refusal {
  if (name !== undefined) return new Refusal(`${file} has no function ${name} with the parameters of either problem.`);
  const lack = "nothing that runs by itself and prints";
  if (isWhole) return new Refusal(`${file} has ${lack}, which --size and --input are for.`);
  const functions = "(kx, ky, positions), as in LeetCode 3283, or (m, n, r, c), as in 2664";
  return new Refusal(`${file} has no public function of ${functions}. It also has ${lack}.`);
}

export async function readSolution(file: string, wishes: Wishes): Promise<Solution> {
  const [text, extension] = [await readText(file), fileType(file)];
  const given = withExtension(extension);
  const runnable = Object.values(LANGUAGES).map(({ name }) => name);
  if (!given && !TEXTS.includes(extension)) throw cannotRun(file, `not ${listed(runnable, "or")}`);
  if (text.length > LONGEST_CODE) throw new Refusal(`${file} is longer than ${numeral(LONGEST_CODE)} characters.`);
  const found = candidates(findSources(text, given), wishes);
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
  if (!source || !language) throw nothingIn(file, wishes);
  if (language === "c" && source.ground !== "whole") throw cannotRun(file, "C, which is only run whole", source.task);
  return { ...source, language, folder: dirname(resolve(file)) };
}

export const prepare: Runner = (solution, workspace) => RUNNERS[solution.language](solution, workspace);
