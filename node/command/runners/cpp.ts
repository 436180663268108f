// Compiles a solution in C++ with the user's compiler, and runs it.
import { join, resolve } from "node:path";
import type { Reply, Task } from "#readers";
import { FUNCTIONS } from "../../../common/programs/program.ts";
import { Refusal } from "../status.ts";
import type { Ending } from "./child.ts";
import driver from "./drivers/driver.hpp?raw";
import standardHeaders from "./drivers/standard.hpp?raw";
import { type Runner, type Solution, asLines, crashOf, instanceOf, pipes, unbuilt } from "./instance.ts";
import type { Workspace } from "./workspace.ts";

type Compile = (...args: string[]) => Promise<Ending | undefined>;

/** C++23, 20 and 17, by the names that old compilers know too. */
const STANDARDS = ["gnu++2b", "gnu++2a", "gnu++17"];
/** At -O2, or with tail calls, an endless loop or recursion may be compiled into something else. */
const OPTIONS = ["-O1", "-fno-optimize-sibling-calls", "-g1", "-w", "-pthread", "-fdiagnostics-color=never"];
/** The sanitiser often fails to start a position-independent program on recent Linux. */
const SANITISER = [
  "-fsanitize=address",
  "-fno-omit-frame-pointer",
  ...(process.platform === "linux" ? ["-no-pie"] : []),
];
const ASAN_OPTIONS = [
  "detect_leaks=0",
  "detect_stack_use_after_return=0",
  "hard_rss_limit_mb=1024",
  "max_allocation_size_mb=2048",
  "handle_abort=1",
  "handle_sigill=1",
  "color=never",
  // Only the places are read, and the names of functions can be very long.
  "stack_trace_format='at %s:%l'",
].join(":");

const ARGUMENTS: Record<Task, string> = {
  capture: "given.numbers[0], given.numbers[1], given.read_pawns()",
  tour: "given.numbers[0], given.numbers[1], given.numbers[2], given.numbers[3]",
};
const USERS_LINE = /\bsolution\.cpp:(\d+)/;

const FAULTS: Record<string, string> = {
  "heap-buffer-overflow": "an index is outside its vector or array",
  "stack-buffer-overflow": "an index is outside a local array",
  "stack-buffer-underflow": "an index is outside a local array",
  "dynamic-stack-buffer-overflow": "an index is outside a local array",
  "global-buffer-overflow": "an index is outside a global array",
  "heap-use-after-free": "memory is used after it was freed",
  SEGV: "an index or a pointer is invalid",
  FPE: "a number is divided by zero",
  ABRT: "it aborted",
};

function program({ code, task }: Solution): string {
  const owner = /\b(?:class|struct)\s+Solution\b/.test(code) ? "std::make_unique<Solution>()->" : "::";
  return `#define KNIGHTWORK_NUMBERS ${task === "capture" ? 3 : 4}
#include "driver.hpp"
#line 1 "solution.cpp"
${code}

#line 1 "call.cpp"
std::string knightwork::answer(Given& given) { return shown(${owner}${FUNCTIONS[task]}(${ARGUMENTS[task]})); }
`;
}

function lineIn(text: string): number | undefined {
  return Number(USERS_LINE.exec(text)?.[1]) || undefined;
}

async function findCompiler(workspace: Workspace): Promise<Compile> {
  const chosen = process.env.CXX?.trim();
  for (const candidate of chosen ? [chosen] : ["g++", "clang++"]) {
    const [name = "", ...own] = candidate.split(/\s+/);
    const path = name.includes("/") ? resolve(name) : name;
    // The errors are read in English.
    const compile: Compile = (...args) => workspace.runTool(path, [...own, ...args], { env: { LC_ALL: "C" } });
    if ((await compile("--version"))?.status === 0) return compile;
  }
  const needed = chosen
    ? `${chosen}, which CXX names, and it cannot be run`
    : "g++ or clang++, and neither is on the PATH";
  throw new Refusal(`Testing C++ needs ${needed}.`);
}

async function canSanitise(compile: Compile, workspace: Workspace): Promise<boolean> {
  workspace.write("probe.cpp", "int main() {}\n");
  if ((await compile(...SANITISER, "probe.cpp", "-o", "probe.exe"))?.status !== 0) return false;
  return (await workspace.runTool(join(workspace.folder, "probe.exe"), [], { env: { ASAN_OPTIONS } }))?.status === 0;
}

/** Gives the compiler's complaint, if it has one. */
async function build(compile: Compile, options: string[]): Promise<string | undefined> {
  let complaint = "";
  for (const standard of STANDARDS) {
    const ending = await compile(`-std=${standard}`, ...options, "-Wfatal-errors", "main.cpp", "-o", "solution.exe");
    if (ending?.status === 0) return undefined;
    complaint = ending?.stderr ?? "";
    if (/\b(?:solution|call)\.cpp:|undefined (?:reference|symbol)/i.test(complaint)) return complaint;
  }
  throw new Refusal(`The C++ compiler cannot build a program in C++17 or later:\n${complaint.trim()}`);
}

function firstError(complaint: string): [message: string, line: number | undefined] {
  const error = /^.*?(?:error: |(?=undefined reference))(.*)/m.exec(complaint);
  // An error inside a template is told after the user's line that led to it.
  return [(error?.[1] ?? complaint.trim()).slice(0, 500), lineIn(error?.[0] ?? "") ?? lineIn(complaint)];
}

function explain(ending: Ending): Reply {
  const { stderr } = ending;
  const fault = /SUMMARY: AddressSanitizer: (\S+)/.exec(stderr)?.[1];
  // Later stacks in the report tell where the memory came from.
  const line = lineIn(/(?:^at .*\n)+/m.exec(stderr)?.[0] ?? "");
  if (fault === "stack-overflow") return { kind: "too-deep", line };
  if (/rss limit exhausted|allocation-size-too-big|out-of-memory|bad_alloc/.test(stderr)) {
    return { kind: "out-of-memory", line };
  }
  const told = /^@knightwork-exception (.*)/m.exec(stderr) ?? /(Assertion .*failed.*)/.exec(stderr);
  if (told) return { kind: "crashed", message: told[1]!, line };
  if (!fault) return crashOf(ending);
  return { kind: "crashed", message: fault in FAULTS ? `${FAULTS[fault]} (${fault}).` : `${fault}.`, line };
}

export const cpp: Runner = async (solution, workspace) => {
  const compile = await findCompiler(workspace);
  workspace.write("driver.hpp", driver);
  workspace.write("fallback/bits/stdc++.h", standardHeaders);
  workspace.write("main.cpp", program(solution));
  const checks = (await canSanitise(compile, workspace)) ? SANITISER : ["-DKNIGHTWORK_LIMIT_MEMORY"];
  const complaint = await build(compile, [...OPTIONS, ...checks, "-idirafter", "fallback", "-iquote", solution.folder]);
  if (complaint !== undefined) return unbuilt(...firstError(complaint));
  return () => {
    const path = join(workspace.folder, "solution.exe");
    const child = workspace.spawn(path, [], { stdio: ["pipe", "ignore", "pipe"], env: { ASAN_OPTIONS } });
    return instanceOf(child, pipes(child, asLines), explain);
  };
};
