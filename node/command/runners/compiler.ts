// Finds the C or C++ compiler that is most like LeetCode's, which is a recent clang with two sanitisers.
import { resolve } from "node:path";
import { Refusal } from "../status.ts";
import { SANITISERS, SANITISER_OPTIONS } from "./sanitiser.ts";
import { ToolTimeout, type Workspace } from "./workspace.ts";

export interface Compiler {
  command: string;
  options: string[];
  /** As in `clang 19`, `Apple clang 16` or `g++ 12`. */
  name: string;
  /** Whether it is a clang that builds less of today's C++ than the g++ beside it. */
  isOld: boolean;
  hasSanitisers: boolean;
}

/** Keeps a compiler's messages in English, which the patterns that read them expect. */
export const IN_ENGLISH = { env: { LC_ALL: "C" } };

const DIALECTS = {
  cpp: { title: "C++", variable: "CXX", clang: "clang++", gcc: "g++", header: "cstdio" },
  c: { title: "C", variable: "CC", clang: "clang", gcc: "gcc", header: "stdio.h" },
};
const MIN_CLANG_VERSION = 17;
/** How long the trial program may run. On some Macs one with the sanitisers hangs before its `main`. */
const MAX_PROBE_MS = 3000;

type Dialect = keyof typeof DIALECTS;

async function runsSanitised(workspace: Workspace): Promise<boolean> {
  const options = { env: SANITISER_OPTIONS, timeout: MAX_PROBE_MS };
  try {
    return (await workspace.runTool(workspace.executable("probe.exe"), [], options))?.status === 0;
  } catch (error) {
    if (error instanceof ToolTimeout) return false;
    throw error;
  }
}

/**
 * Tries a compiler's command line, such as "clang++-19". Undefined unless it builds a program that uses the standard
 * library, as clang is often installed without one.
 */
async function probe(line: string, dialect: Dialect, workspace: Workspace): Promise<Compiler | undefined> {
  const [word = "", ...options] = line.split(/\s+/);
  const command = word.includes("/") ? resolve(word) : word;
  const file = `probe.${dialect}`;
  const run = (...args: string[]) => workspace.runTool(command, [...options, file, ...args], IN_ENGLISH);
  workspace.allowToolchainOf(command);
  workspace.write(file, `#include <${DIALECTS[dialect].header}>\nint main() { return puts("") < 0; }\n`);
  const macros = await run("-dM", "-E");
  if (macros?.status !== 0) return undefined;

  const hasSanitisers = (await run(...SANITISERS, "-o", "probe.exe"))?.status === 0 && (await runsSanitised(workspace));
  if (!hasSanitisers && (await run("-o", "probe.exe"))?.status !== 0) return undefined;

  const macro = (name: string): string | undefined => new RegExp(`#define ${name} (\\d+)`).exec(macros.stdout)?.[1];
  const clang = macro("__clang_major__");
  // Apple's version numbers are its own, and say nothing of its age beside another compiler.
  const isApple = macro("__apple_build_version__") !== undefined;
  const name = clang ? `${isApple ? "Apple " : ""}clang ${clang}` : `${DIALECTS[dialect].gcc} ${macro("__GNUC__")}`;
  return { command, options, name, isOld: !isApple && Number(clang) < MIN_CLANG_VERSION, hasSanitisers };
}

async function search(dialect: Dialect, workspace: Workspace): Promise<Compiler> {
  const { title, variable, clang, gcc } = DIALECTS[dialect];
  const chosen = process.env[variable]?.trim();
  const lines = chosen ? [chosen] : [`${clang}-19`, clang, ...[22, 21, 20, 18].map((it) => `${clang}-${it}`), gcc];
  const found: Compiler[] = [];
  for (const line of lines) {
    const compiler = await probe(line, dialect, workspace);
    if (compiler?.hasSanitisers && !compiler.isOld) return compiler;
    if (compiler) found.push(compiler);
  }
  const best = found.find((it) => it.hasSanitisers) ?? found[0];
  if (best) return best;
  const needed = chosen ? `${chosen}, which ${variable} names, and it` : `${clang} or ${gcc}, and what is on the PATH`;
  const advice = workspace.isConfined ? " If it works otherwise, and you trust the code, add --unconfined." : "";
  throw new Refusal(`Testing ${title} needs ${needed} cannot build a program.${advice}`);
}

const searches: Partial<Record<Dialect, Promise<Compiler>>> = {};

/** The search runs once for each dialect, however many programs are tested. */
export function findCompiler(dialect: Dialect, workspace: Workspace): Promise<Compiler> {
  searches[dialect] ??= search(dialect, workspace);
  return searches[dialect];
}
