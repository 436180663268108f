// Compiles Rust with the user's rustc, and runs it.
import { join } from "node:path";
import type { Reply } from "#readers";
import { asLines } from "../../../common/programs/input.ts";
import { blanked, childrenOf, parse, textOf } from "../../../common/programs/syntax.ts";
import { Refusal } from "../status.ts";
import driver from "./drivers/driver.rs?raw";
import { type Explain, endingWithStderr } from "./ending.ts";
import { type Launch, type Runner, type Solution, TESTED_NAME, alwaysReplying, runDriver } from "./instance.ts";
import { runWhole } from "./whole.ts";
import type { Workspace } from "./workspace.ts";

/** An optimised build, in which arithmetic wraps on overflow, as on LeetCode. */
const OPTIONS = ["-Copt-level=2", "--cap-lints=allow", "--error-format=short", "--color=never"];
/** These are tried in turn, as a file does not say which edition it is written in. */
const EDITIONS = ["2021", "2024", "2015"];
const FILE = `${TESTED_NAME}.rs`;
const ERROR = new RegExp(String.raw`^${TESTED_NAME}\.rs:(\d+):\d+: error\S*: (.*)`, "gm");

interface Rustc {
  version: string;
  sysroot: string;
}

/** The `rustc` on the PATH is mostly rustup's, which needs the user's settings to find the real one. */
async function findRustc(workspace: Workspace): Promise<Rustc> {
  const ask = async (...args: string[]): Promise<string> =>
    (await workspace.askTool("rustc", args))?.stdout.trim() ?? "";
  const version = /^rustc (\d+\.\d+)/.exec(await ask("--version"))?.[1];
  if (!version) throw new Refusal("Testing Rust needs rustc, and it is not on the PATH.");
  return { version, sysroot: await ask("--print", "sysroot") };
}

let foundRustc: Promise<Rustc> | undefined;

/** A solution as LeetCode takes it: with a `Solution` to belong to, and without a `main` of its own. */
function asOnLeetCode(code: string): string {
  const syntax = parse(code, "rust");
  const items = childrenOf(syntax.tree.topNode).map((item) => (item.name === "AttributeItem" ? item.lastChild! : item));
  const unwanted = items.filter((item) =>
    item.name === "FunctionItem"
      ? textOf(syntax, item.getChild("BoundIdentifier")) === "main"
      : /^use (?:crate|super)::Solution;/.test(textOf(syntax, item)),
  );
  const hasSolution = items.some(
    (item) => item.name === "StructItem" && textOf(syntax, item.getChild("TypeIdentifier")) === "Solution",
  );
  const outermost = unwanted.map((item) => (item.parent?.name === "AttributeItem" ? item.parent : item));
  return blanked(code, outermost) + (hasSolution ? "" : "\npub struct Solution;");
}

/** The code with the driver, which comes after it so that errors keep their line numbers. */
function withHarness(code: string, { task, ground, name, owners }: Solution): string {
  const harness = `${code}\n#[path = "knightwork/driver.rs"] mod knightwork;`;
  if (ground === "whole") return harness;
  const numbers = (task === "capture" ? [0, 1] : [0, 1, 2, 3]).map((at) => `it[${at}] as _`);
  const values = task === "capture" ? [...numbers, "knightwork::pawns(it)"] : numbers;
  const answer = `|it| format!("{:?}", ${[...owners, name].join("::")}(${values.join(", ")}))`;
  return `${harness}\nfn main() { knightwork::serve(${task === "capture"}, ${answer}) }`;
}

/**
 * Compiles in each edition until one works, and then gives undefined. Otherwise the reply is the first error of the
 * edition that finds the fewest.
 */
async function compile(
  code: string,
  options: string[],
  { sysroot }: Rustc,
  workspace: Workspace,
): Promise<Reply | undefined> {
  workspace.write(FILE, code);
  let fewest: RegExpExecArray[] | undefined;
  for (const edition of EDITIONS) {
    const built = await workspace.runTool(join(sysroot, "bin/rustc"), [
      ...OPTIONS,
      `--edition=${edition}`,
      FILE,
      ...options,
    ]);
    if (!built) return { kind: "unsupported", message: "rustc did not start." };
    if (built.status === 0) return undefined;
    const errors = [...built.stderr.matchAll(ERROR)];
    if (!errors.length && !fewest)
      return { kind: "unsupported", message: `rustc failed outside the code: ${endingWithStderr(built)}` };
    const isOfEdition = errors.some(([, , message]) => /\bRust 20\d\d|\bedition\b/.test(message!));
    if (errors.length && !isOfEdition && errors.length < (fewest?.length || Infinity)) fewest = errors;
    fewest ??= [];
  }
  const [, line, message] = fewest?.[0] ?? [];
  return message
    ? { kind: "unbuilt", message, line: Number(line) }
    : { kind: "unsupported", message: "it needs a later Rust." };
}

async function build(solution: Solution, rustc: Rustc, workspace: Workspace): Promise<Reply | undefined> {
  const code = solution.ground === "whole" ? solution.code : asOnLeetCode(solution.code);
  const failure = await compile(withHarness(code, solution), ["-o", "solution.exe"], rustc, workspace);
  if (failure?.kind !== "unbuilt") return failure;
  const alone = await compile(code, ["--crate-type=lib", "--emit=metadata"], rustc, workspace);
  return alone ?? { kind: "uncalled", message: failure.message };
}

const explain: Explain = ({ stderr }) => {
  if (stderr.includes("has overflowed its stack")) return { kind: "too-deep" };
  if (/memory allocation of \d+ bytes failed/.test(stderr)) return { kind: "out-of-memory" };
  const [, file, line, message] = /panicked at (.*):(\d+):\d+:\r?\n(.*)/.exec(stderr) ?? [];
  return message ? { kind: "crashed", message, line: file === FILE ? Number(line) : undefined } : undefined;
};

export const rust: Runner = async (solution, workspace) => {
  foundRustc ??= findRustc(workspace);
  const rustc = await foundRustc;
  const toolchain = `Rust ${rustc.version}`;
  workspace.allowToolchainUnder(rustc.sysroot);
  workspace.allowToolchainOf("cc");
  workspace.write("knightwork/driver.rs", driver);
  const failure = await build(solution, rustc, workspace);
  if (failure) return { toolchain, start: alwaysReplying(failure) };

  const path = workspace.executable("solution.exe");
  const launch: Launch = (options) => workspace.spawn(path, [], options);
  const isWhole = solution.ground === "whole";
  return {
    toolchain,
    start: isWhole ? runWhole(launch, explain, workspace, solution.code) : runDriver(launch, asLines, explain),
  };
};
