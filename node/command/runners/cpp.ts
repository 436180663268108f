// Compiles C or C++ with the user's compiler, and runs it.
import type { Reply, Task } from "#readers";
import { asLines } from "../../../common/programs/input.ts";
import { type Compiler, IN_ENGLISH, findCompiler } from "./compiler.ts";
import driver from "./drivers/driver.hpp?raw";
import standardHeaders from "./drivers/standard.hpp?raw";
import unbuffered from "./drivers/unbuffered.c?raw";
import { type Launch, type Runner, type Solution, TESTED_NAME, alwaysReplying, runDriver } from "./instance.ts";
import { SANITISERS, SANITISER_OPTIONS, explainReport, lineIn } from "./sanitiser.ts";
import { runWhole } from "./whole.ts";
import type { Workspace } from "./workspace.ts";

/** C++23, 20 and 17, by the names that old compilers know too. */
const STANDARDS = ["-std=gnu++2b", "-std=gnu++2a", "-std=gnu++17"];
/**
 * A whole program that fails to compile is tried again as C++11. Later standards took names, such as `size`, that older
 * programs use for their own.
 */
const OLD_STANDARD = "-std=gnu++11";
/** At -O2, or with tail calls, an endless loop or recursion may be compiled into something else. */
const OPTIONS = ["-O1", "-fno-optimize-sibling-calls", "-g1", "-w", "-pthread", "-fdiagnostics-color=never"];
const INCLUDE_OPTIONS = ["-idirafter", "knightwork/fallback", "-iquote", "."];
/** New C compilers make errors of these. The older ones, which courses were written for, only warn. */
const OLD_C = [
  "-Wno-implicit-function-declaration",
  "-Wno-implicit-int",
  "-Wno-incompatible-pointer-types",
  "-Wno-int-conversion",
  "-Wno-return-type",
];

const LEETCODE_PRELUDE = "#include <bits/stdc++.h>\nusing namespace std;\n";
const ARGUMENTS: Record<Task, string> = {
  capture: "given.numbers[0], given.numbers[1], given.read_pawns()",
  tour: "given.numbers[0], given.numbers[1], given.numbers[2], given.numbers[3]",
};

/** A lambda's `this` parameter, which g++ 13, clang 17 and Apple's older compilers lack. */
const THIS_PARAMETER = /\(\s*this\s+(?:const\s+)?auto\b/;
const THIS_PARAMETER_SAMPLE = "int main() { return [](this auto&&) { return 0; }(); }";
/**
 * Matches an error about a name that this standard library lacks. The name may be of a later standard, or of another
 * vendor, as `__lg` and `scanf_s` are, so the code is not blamed.
 */
const LIBRARY_NAME =
  /named '\w+' in namespace 'std|is not a member of 'std|(?:undeclared identifier|not declared).*'(?:_\w+|\w+_s|format|println)'|'(?:_\w+|\w+_s|format|println)' was not declared/;
const COMPILER_FAILURE = /internal compiler error|sorry, unimplemented|PLEASE submit a bug report/;

const withLineDirective = ({ code, language }: Solution): string => `#line 1 "${TESTED_NAME}.${language}"\n${code}\n`;

function withHarness(solution: Solution): string {
  const { task, name, owners } = solution;
  const owner = owners.length ? `std::make_unique<::${owners.join("::")}>()->` : "::";
  return `#define KNIGHTWORK_NUMBERS ${task === "capture" ? 3 : 4}
#include "driver.hpp"
${withLineDirective(solution)}
#line 1 "call.cpp"
std::string knightwork::answer(Given& given) { return shown(${owner}${name}(${ARGUMENTS[task]})); }
`;
}

/** Gives the compiler's complaint, if it has one. */
type Compile = (text: string, ...options: string[]) => Promise<string | undefined>;

function compilerFor({ language }: Solution, compiler: Compiler, workspace: Workspace): Compile {
  const checks = compiler.hasSanitisers ? SANITISERS : ["-DKNIGHTWORK_LIMIT_MEMORY"];
  const file = `knightwork/main.${language}`;
  return async (text, ...options) => {
    workspace.write(file, text);
    const args = [...compiler.options, ...OPTIONS, ...checks, ...INCLUDE_OPTIONS, "-Wfatal-errors", file, ...options];
    const ending = await workspace.runTool(compiler.command, args, IN_ENGLISH);
    return ending?.status === 0 ? undefined : (ending?.stderr ?? "");
  };
}

/** The options for the newest standard that the compiler knows. */
async function newestStandard({ language }: Solution, compile: Compile): Promise<string[]> {
  if (language === "c") return ["-std=gnu11", ...OLD_C];
  for (const standard of STANDARDS) {
    if ((await compile("", standard, "-fsyntax-only")) === undefined) return [standard];
  }
  return [];
}

function firstError(complaint: string): { message: string; line: number | undefined } {
  const error = /^.*?(?:error: |(?=undefined reference|Undefined symbols))(.*)/m.exec(complaint);
  // An error inside a template names a library's line. The user's line that led to it is elsewhere in the message.
  return {
    message: (error?.[1] ?? complaint.trim()).slice(0, 500),
    line: lineIn(error?.[0] ?? "") ?? lineIn(complaint),
  };
}

/**
 * The reply for code that does not compile even without our harness. It is blamed only if the error names one of its
 * lines.
 */
async function rejection(complaint: string, { code }: Solution, compile: Compile, standard: string[]): Promise<Reply> {
  const { message, line } = firstError(complaint);
  const usesThis = line !== undefined && THIS_PARAMETER.test(code.split("\n")[line - 1] ?? "");
  if (usesThis && (await compile(THIS_PARAMETER_SAMPLE, ...standard, "-fsyntax-only")) !== undefined) {
    const advice = "Install clang 19 or later, or name it in CXX.";
    return { kind: "unsupported", message: `the compiler lacks the “this” parameter on line ${line}. ${advice}` };
  }
  const isOwn = line !== undefined && !LIBRARY_NAME.test(message) && !COMPILER_FAILURE.test(complaint);
  return isOwn ? { kind: "unbuilt", message, line } : { kind: "unsupported", message };
}

const LINK = ["-lm", "-o", "solution.exe"];

async function buildWhole(solution: Solution, compile: Compile, workspace: Workspace): Promise<Reply | undefined> {
  const standard = await newestStandard(solution, compile);
  const helper = `knightwork/unbuffered.${solution.language}`;
  workspace.write(helper, unbuffered);
  const build = (...options: string[]) => compile(withLineDirective(solution), ...options, helper, ...LINK);
  const complaint = await build(...standard);
  if (complaint === undefined) return undefined;
  if (solution.language === "cpp" && (await build(OLD_STANDARD, "-Wno-narrowing", "-fpermissive")) === undefined)
    return undefined;
  return rejection(complaint, solution, compile, standard);
}

async function buildFunction(solution: Solution, compile: Compile): Promise<Reply | undefined> {
  const standard = await newestStandard(solution, compile);
  const complaint = await compile(withHarness(solution), ...standard, ...LINK);
  if (complaint === undefined) return undefined;
  const asOnLeetCode = await compile(LEETCODE_PRELUDE + withLineDirective(solution), ...standard, "-fsyntax-only");
  const compilesAlone =
    asOnLeetCode === undefined ||
    (await compile(withLineDirective(solution), ...standard, "-fsyntax-only")) === undefined;
  if (compilesAlone) return { kind: "uncalled", message: firstError(complaint).message };
  return rejection(asOnLeetCode, solution, compile, standard);
}

export const cpp: Runner = async (solution, workspace) => {
  const compiler = await findCompiler(solution.language === "c" ? "c" : "cpp", workspace);
  const toolchain = compiler.hasSanitisers ? compiler.name : `${compiler.name} and no sanitiser`;
  workspace.allowToolchainOf(compiler.command);
  workspace.write("knightwork/driver.hpp", driver);
  workspace.write("knightwork/fallback/bits/stdc++.h", standardHeaders);

  const isWhole = solution.ground === "whole";
  const failure = await (isWhole ? buildWhole : buildFunction)(
    solution,
    compilerFor(solution, compiler, workspace),
    workspace,
  );
  if (failure) return { toolchain, start: alwaysReplying(failure) };

  const path = workspace.executable("solution.exe");
  const launch: Launch = ({ stdio, env }) =>
    workspace.spawn(path, [], { stdio, env: { ...SANITISER_OPTIONS, ...env } });
  const start = isWhole
    ? runWhole(launch, explainReport, workspace, solution.code)
    : runDriver(launch, asLines, explainReport);
  return { toolchain, start };
};
