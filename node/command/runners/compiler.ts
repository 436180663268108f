// Finds the C or C++ compiler that is most like LeetCode's, which is clang 19 with two sanitisers.
import { join, resolve } from "node:path";
import { Refusal } from "../status.ts";
import type { Workspace } from "./workspace.ts";

export interface Compiler {
  command: string;
  options: string[];
  family: "clang" | "gcc";
  version: number;
  hasSanitisers: boolean;
}

/** Errors are read in English. */
export const IN_ENGLISH = { env: { LC_ALL: "C" } };
/** The sanitiser often fails to start a position-independent program on recent Linux. */
export const SANITISERS = [
  "-fsanitize=address,undefined",
  "-fno-sanitize-recover=undefined",
  "-fno-omit-frame-pointer",
  ...(process.platform === "linux" ? ["-no-pie"] : []),
];
/** Only the places are read, and the names of functions can be very long. */
const REPORTS = "color=never:allow_addr2line=1:stack_trace_format='at %s:%l'";
const MEMORY = "hard_rss_limit_mb=1024:max_allocation_size_mb=2048";
export const SANITISER_OPTIONS = {
  ASAN_OPTIONS: `${REPORTS}:${MEMORY}:detect_leaks=0:detect_stack_use_after_return=0:handle_abort=1:handle_sigill=1`,
  UBSAN_OPTIONS: `${REPORTS}:print_stacktrace=1`,
};

const NAMES = {
  cpp: { title: "C++", variable: "CXX", clang: "clang++", gcc: "g++" },
  c: { title: "C", variable: "CC", clang: "clang", gcc: "gcc" },
};
/** An older clang builds less of today's C++ than the g++ beside it. */
const OLDEST_CLANG = 17;

type Dialect = keyof typeof NAMES;

async function probe(line: string, dialect: Dialect, workspace: Workspace): Promise<Compiler | undefined> {
  const [name = "", ...options] = line.split(/\s+/);
  const command = name.includes("/") ? resolve(name) : name;
  const run = (...args: string[]) => workspace.runTool(command, [...options, ...args], IN_ENGLISH);
  workspace.write(`probe.${dialect}`, "int main() { return 0; }\n");
  const macros = await run("-dM", "-E", `probe.${dialect}`);
  if (macros?.status !== 0) return undefined;
  const [clang, gcc] = [/__clang_major__ (\d+)/, /__GNUC__ (\d+)/].map((macro) => macro.exec(macros.stdout)?.[1]);
  const isBuilt = (await run(...SANITISERS, `probe.${dialect}`, "-o", "probe.exe"))?.status === 0;
  const ran = isBuilt && (await workspace.runTool(join(workspace.folder, "probe.exe"), [], { env: SANITISER_OPTIONS }));
  const hasSanitisers = Boolean(ran && ran.status === 0);
  return { command, options, family: clang ? "clang" : "gcc", version: Number(clang ?? gcc), hasSanitisers };
}

async function search(dialect: Dialect, workspace: Workspace): Promise<Compiler> {
  const { title, variable, clang, gcc } = NAMES[dialect];
  const chosen = process.env[variable]?.trim();
  const lines = chosen ? [chosen] : [`${clang}-19`, clang, ...[22, 21, 20, 18].map((it) => `${clang}-${it}`), gcc];
  const found: Compiler[] = [];
  for (const line of lines) {
    const compiler = await probe(line, dialect, workspace);
    if (compiler?.hasSanitisers && (compiler.family === "gcc" || compiler.version >= OLDEST_CLANG)) return compiler;
    if (compiler) found.push(compiler);
  }
  const best = found.find((it) => it.hasSanitisers) ?? found[0];
  if (best) return best;
  const needed = chosen
    ? `${chosen}, which ${variable} names, and it cannot be run`
    : `${clang} or ${gcc}, and neither is on the PATH`;
  throw new Refusal(`Testing ${title} needs ${needed}.`);
}

const known: Partial<Record<Dialect, Promise<Compiler>>> = {};

export const findCompiler = (dialect: Dialect, workspace: Workspace): Promise<Compiler> =>
  (known[dialect] ??= search(dialect, workspace));
