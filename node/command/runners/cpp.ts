// Compiles C or C++ with the user's compiler, and runs it.
import { join } from "node:path";
import type { Reply, Task } from "#readers";
import { asLines } from "../../../common/programs/input.ts";
import { Refusal } from "../status.ts";
import type { Ending } from "./child.ts";
import { type Compiler, IN_ENGLISH, SANITISERS, SANITISER_OPTIONS, findCompiler } from "./compiler.ts";
import driver from "./drivers/driver.hpp?raw";
import standardHeaders from "./drivers/standard.hpp?raw";
import { type Runner, type Solution, type Toolchain, instanceOf, pipes, unbuilt } from "./instance.ts";
import { runWhole } from "./whole.ts";
import type { Workspace } from "./workspace.ts";

/** C++23, 20 and 17, by the names that old compilers know too. */
const STANDARDS = ["gnu++2b", "gnu++2a", "gnu++17"];
/** At -O2, or with tail calls, an endless loop or recursion may be compiled into something else. */
const OPTIONS = ["-O1", "-fno-optimize-sibling-calls", "-g1", "-w", "-pthread", "-fdiagnostics-color=never"];
/** Older compilers, which courses were written for, only warn of these. */
const OLD_C = [
  "-Wno-implicit-function-declaration",
  "-Wno-implicit-int",
  "-Wno-incompatible-pointer-types",
  "-Wno-return-type",
];

const ARGUMENTS: Record<Task, string> = {
  capture: "given.numbers[0], given.numbers[1], given.read_pawns()",
  tour: "given.numbers[0], given.numbers[1], given.numbers[2], given.numbers[3]",
};
const USERS_LINE = /\bsolution\.c(?:pp)?:(\d+)/;
/** What LeetCode's compiler has and an older one, or its library, lacks. */
const THIS_PARAMETER = /\(\s*this\s+(?:const\s+)?auto\b/;
const NEW_LIBRARY =
  /\b(?:ranges::(?:to|fold_\w+|contains|iota)|views::(?:zip|enumerate|pairwise|adjacent|cartesian_product)|format|println)\b/;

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

function program({ code, task, ground, language, name, owners }: Solution): string {
  const own = `#line 1 "solution.${language}"\n${code}\n`;
  if (ground === "whole") return own;
  const owner = owners.length ? `std::make_unique<::${owners.join("::")}>()->` : "::";
  return `#define KNIGHTWORK_NUMBERS ${task === "capture" ? 3 : 4}
#include "driver.hpp"
${own}
#line 1 "call.cpp"
std::string knightwork::answer(Given& given) { return shown(${owner}${name}(${ARGUMENTS[task]})); }
`;
}

function lineIn(text: string): number | undefined {
  return Number(USERS_LINE.exec(text)?.[1]) || undefined;
}

/** Gives the compiler's complaint, if it has one. */
async function build(solution: Solution, compiler: Compiler, workspace: Workspace): Promise<string | undefined> {
  const { language, ground, folder } = solution;
  const checks = compiler.hasSanitisers ? SANITISERS : ["-DKNIGHTWORK_LIMIT_MEMORY"];
  const options = [...compiler.options, ...OPTIONS, ...checks, "-idirafter", "fallback", "-iquote", folder];
  async function compile(...own: string[]): Promise<string | undefined> {
    const args = [...options, ...own, "-Wfatal-errors", `main.${language}`, "-lm", "-o", "solution.exe"];
    const ending = await workspace.runTool(compiler.command, args, IN_ENGLISH);
    return ending?.status === 0 ? undefined : (ending?.stderr ?? "");
  }
  if (language === "c") return compile("-std=gnu11", ...OLD_C);
  let complaint: string | undefined;
  for (const standard of STANDARDS) {
    complaint = await compile(`-std=${standard}`);
    if (complaint === undefined) return undefined;
    if (!/\b(?:solution|call)\.cpp:|undefined (?:reference|symbol)/i.test(complaint)) continue;
    // Later standards took names, such as `size`, that older programs use for their own.
    return ground === "whole" && (await compile("-std=gnu++11")) === undefined ? undefined : complaint;
  }
  throw new Refusal(`The C++ compiler cannot build a program in C++17 or later:\n${complaint?.trim()}`);
}

function toolchainOf({ family, version, hasSanitisers }: Compiler, { language }: Solution): Toolchain {
  const name = `${family === "gcc" && language === "cpp" ? "g++" : family} ${version}`;
  const isAlike = family === "clang" && version >= 19 && hasSanitisers;
  return { name: hasSanitisers ? name : `${name} and no sanitiser`, leetcode: isAlike ? undefined : "clang 19" };
}

/** Why an error says nothing about the code, if that is known. */
function shortcoming(complaint: string, { code }: Solution, { family, version }: Compiler): string | undefined {
  const [message, line = 0] = firstError(complaint);
  const text = code.split("\n")[line - 1] ?? "";
  if (THIS_PARAMETER.test(text) && version < (family === "gcc" ? 14 : 18)) {
    return `lacks the “this” parameter on line ${line}. Install clang 19, which LeetCode has, or name it in CXX`;
  }
  const feature = NEW_LIBRARY.exec(text)?.[0];
  const isUnknown = /no (?:member|template) named|is not a member of|undeclared|not declared/.test(message);
  if (feature && isUnknown && message.includes(`'${feature.split("::").at(-1)}'`)) {
    return `has a library without ${feature}, on line ${line}. Install g++ 14, whose library clang uses too`;
  }
  const isBroken = /internal compiler error|sorry, unimplemented|PLEASE submit a bug report/.test(complaint);
  return isBroken ? "itself failed on this code. LeetCode has clang 19" : undefined;
}

function firstError(complaint: string): [message: string, line: number | undefined] {
  const error = /^.*?(?:error: |(?=undefined reference))(.*)/m.exec(complaint);
  // An error inside a template is told after the user's line that led to it.
  return [(error?.[1] ?? complaint.trim()).slice(0, 500), lineIn(error?.[0] ?? "") ?? lineIn(complaint)];
}

function explain({ stderr }: Ending): Reply | undefined {
  const fault = /SUMMARY: AddressSanitizer: (\S+)/.exec(stderr)?.[1];
  // Later stacks in the report tell where the memory came from.
  const line = lineIn(/(?:^at .*\n)+/m.exec(stderr)?.[0] ?? "");
  if (fault === "stack-overflow") return { kind: "too-deep", line };
  if (/rss limit exhausted|allocation-size-too-big|out-of-memory|bad_alloc/.test(stderr)) {
    return { kind: "out-of-memory", line };
  }
  const told = /^@knightwork-exception (.*)/m.exec(stderr) ?? /(Assertion .*failed.*)/.exec(stderr);
  if (told) return { kind: "crashed", message: told[1]!, line };
  const [report = "", behaviour] = /^.*runtime error: (.*)/m.exec(stderr) ?? [];
  if (behaviour) return { kind: "crashed", message: behaviour, line: lineIn(report) ?? line };
  if (!fault) return undefined;
  return { kind: "crashed", message: fault in FAULTS ? `${FAULTS[fault]} (${fault}).` : `${fault}.`, line };
}

export const cpp: Runner = async (solution, workspace) => {
  const compiler = await findCompiler(solution.language === "c" ? "c" : "cpp", workspace);
  const toolchain = toolchainOf(compiler, solution);
  workspace.write("driver.hpp", driver);
  workspace.write("fallback/bits/stdc++.h", standardHeaders);
  workspace.write(`main.${solution.language}`, program(solution));
  const complaint = await build(solution, compiler, workspace);
  if (complaint !== undefined) {
    const lack = shortcoming(complaint, solution, compiler);
    if (lack) throw new Refusal(`${toolchain.name} ${lack}.`);
    return { toolchain, start: unbuilt(...firstError(complaint)) };
  }
  const [path, env] = [join(workspace.folder, "solution.exe"), SANITISER_OPTIONS];
  if (solution.ground === "whole")
    return { toolchain, start: runWhole(() => workspace.spawn(path, [], { env }), explain) };
  function start() {
    const child = workspace.spawn(path, [], { stdio: ["pipe", "ignore", "pipe"], env });
    return instanceOf(child, pipes(child, asLines), explain);
  }
  return { toolchain, start };
};
