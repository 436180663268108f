// Finds the solution in a file, and the runner for its language.
import { dirname, extname, resolve } from "node:path";
import type { Task } from "#readers";
import { FUNCTIONS } from "../../common/programs/program.ts";
import { type Language, findSource } from "../../common/programs/source.ts";
import { readText } from "./input.ts";
import { cpp } from "./runners/cpp.ts";
import type { Runner, Solution, Start } from "./runners/instance.ts";
import { java } from "./runners/java.ts";
import { javascript } from "./runners/javascript.ts";
import { python } from "./runners/python.ts";
import type { Workspace } from "./runners/workspace.ts";
import { BadUsage, Refusal } from "./status.ts";

const RUNNERS: Record<Solution["language"], Runner> = { python, javascript, typescript: javascript, cpp, java };

const LANGUAGES: Record<string, Language> = {
  ".py": "python",
  ".js": "javascript",
  ".mjs": "javascript",
  ".cjs": "javascript",
  ".ts": "typescript",
  ".cpp": "cpp",
  ".cc": "cpp",
  ".cxx": "cpp",
  ".java": "java",
};
/** In these, the code tells its language. */
const TEXTS = [".md", ".txt", ""];

const AS_COMMAND = "knightwork test --problem capture|tour -- COMMAND...";

function otherLanguage(file: string): BadUsage {
  const advice = `Give it a main function that reads one case, and run: ${AS_COMMAND}`;
  return new BadUsage(`${file} is not Python, JavaScript, TypeScript, C++ or Java.\n${advice}`);
}

/** `task` picks one problem, where a file solves both. */
export async function readSolution(file: string, task: Task | undefined): Promise<Solution> {
  const text = await readText(file);
  const extension = extname(file).toLowerCase();
  if (!(extension in LANGUAGES || TEXTS.includes(extension))) throw otherLanguage(file);
  const source = findSource(text, LANGUAGES[extension]);
  if (!source) {
    const lack = `${file} has neither ${FUNCTIONS.capture} (LeetCode 3283) nor ${FUNCTIONS.tour} (LeetCode 2664).`;
    throw new Refusal(`${lack}\nIf it reads a case from standard input, run: ${AS_COMMAND}`);
  }
  const { language, code } = source;
  if (language === "other") throw otherLanguage(file);
  return { language, code, task: task ?? source.task, folder: dirname(resolve(file)) };
}

export const prepare = (solution: Solution, workspace: Workspace): Start | Promise<Start> =>
  RUNNERS[solution.language](solution, workspace);
