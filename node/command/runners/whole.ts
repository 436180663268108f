// Runs a whole program, once for each case.
import { stripVTControlCharacters } from "node:util";
import type { Reply } from "#readers";
import { asLines } from "../../../common/programs/input.ts";
import type { Child, Ending } from "./child.ts";
import { type Start, howItEnded } from "./instance.ts";
import type { Workspace } from "./workspace.ts";

const LINES_SHOWN = 12;
const LONGEST_LINE = 200;

const printed = ({ stdout }: Ending): Reply => ({ kind: "printed", text: stripVTControlCharacters(stdout) });

function crashed(ending: Ending): Reply {
  const lines = stripVTControlCharacters(ending.stderr).split(/\r?\n/).filter(Boolean);
  const shown = lines.slice(-LINES_SHOWN).map((line) => `\n  ${line.slice(0, LONGEST_LINE)}`);
  return { kind: "crashed", message: `${howItEnded(ending)}.${shown.join("")}` };
}

/** `explain` knows a crash by what it wrote. A status alone is none, as `void main` ends with any. */
export function runWhole(spawn: () => Child, explain: (ending: Ending) => Reply | undefined): Start {
  const replyOf = (ending: Ending): Reply =>
    (ending.status === 0 ? undefined : explain(ending)) ?? (ending.signal ? crashed(ending) : printed(ending));
  return () => {
    let child: Child | undefined;
    return {
      call(input) {
        child = spawn();
        child.process.stdin?.end(asLines(input));
        return child.ended.then(replyOf);
      },
      stop: () => child?.stop(),
    };
  };
}

/** The user's own command, in the user's folder. */
export const anyProgram = (command: string, args: string[], workspace: Workspace): Start =>
  runWhole(() => workspace.spawn(command, args, { cwd: process.cwd(), stdio: "pipe" }), crashed);
