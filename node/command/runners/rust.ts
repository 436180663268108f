// Compiles Rust with the user's rustc, and runs it.
import { join } from "node:path";
import type { Reply } from "#readers";
import { asLines } from "../../../common/programs/input.ts";
import { Refusal } from "../status.ts";
import type { Ending } from "./child.ts";
import driver from "./drivers/driver.rs?raw";
import { type Runner, type Solution, instanceOf, pipes, unbuilt } from "./instance.ts";
import { runWhole } from "./whole.ts";

/** As on LeetCode, arithmetic wraps. */
const OPTIONS = ["--edition=2021", "-Copt-level=2", "-Awarnings", "--error-format=short", "--color=never"];

/** What is added comes after the code, which so keeps its lines. */
function program({ code, task, ground, name, owners }: Solution): string {
  if (ground === "whole") return `${code}\n#[path = "driver.rs"] mod knightwork;`;
  const own = code.replace(/\bfn main\b/, "fn unused_main").replace(/^[ \t]*use (?:crate|super)::Solution;/m, "");
  const values = task === "capture" ? "it[0], it[1], knightwork::pawns(it)" : "it[0], it[1], it[2], it[3]";
  const answer = `|it| format!("{:?}", ${[...owners, name].join("::")}(${values}))`;
  return `${own}
${/\bstruct Solution\b/.test(code) ? "" : "pub struct Solution;"}
#[path = "driver.rs"] mod knightwork;
fn main() { knightwork::serve(${task === "capture"}, ${answer}) }`;
}

function explain({ stderr }: Ending): Reply | undefined {
  if (stderr.includes("has overflowed its stack")) return { kind: "too-deep" };
  if (/memory allocation of \d+ bytes failed/.test(stderr)) return { kind: "out-of-memory" };
  const [, file, line, message] = /panicked at (.*):(\d+):\d+:\n(.*)/.exec(stderr) ?? [];
  return message ? { kind: "crashed", message, line: file === "solution.rs" ? Number(line) : undefined } : undefined;
}

export const rust: Runner = async (solution, workspace) => {
  const version = /^rustc (\d+\.\d+)/.exec((await workspace.runTool("rustc", ["--version"]))?.stdout ?? "")?.[1];
  if (!version) throw new Refusal("Testing Rust needs rustc, and it is not on the PATH.");
  const toolchain = { name: `Rust ${version}` };
  workspace.write("driver.rs", driver);
  workspace.write("solution.rs", program(solution));
  const built = await workspace.runTool("rustc", [...OPTIONS, "solution.rs", "-o", "solution.exe"]);
  if (built?.status !== 0) {
    const [, line, message] = /^solution\.rs:(\d+):\d+: error\S*: (.*)/m.exec(built?.stderr ?? "") ?? [];
    if (!message) throw new Refusal(`rustc cannot build a program:\n${built?.stderr.trim()}`);
    return { toolchain, start: unbuilt(message, Number(line) <= solution.lines[1] ? Number(line) : undefined) };
  }
  const path = join(workspace.folder, "solution.exe");
  if (solution.ground === "whole") return { toolchain, start: runWhole(() => workspace.spawn(path, [], {}), explain) };
  function start() {
    const child = workspace.spawn(path, [], { stdio: ["pipe", "ignore", "pipe"] });
    return instanceOf(child, pipes(child, asLines), explain);
  }
  return { toolchain, start };
};
