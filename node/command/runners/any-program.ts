// Runs a whole program in the user's folder, once for each case.
import { stripVTControlCharacters } from "node:util";
import type { Reply } from "#readers";
import type { Child, Ending } from "./child.ts";
import { type Start, asLines, howItEnded } from "./instance.ts";
import type { Workspace } from "./workspace.ts";

const LINES_SHOWN = 12;
const LONGEST_LINE = 200;

function replyOf(ending: Ending): Reply {
  if (ending.status === 0) return { kind: "printed", text: stripVTControlCharacters(ending.stdout) };
  const lines = stripVTControlCharacters(ending.stderr).split(/\r?\n/).filter(Boolean);
  const shown = lines.slice(-LINES_SHOWN).map((line) => `\n  ${line.slice(0, LONGEST_LINE)}`);
  return { kind: "crashed", message: `${howItEnded(ending)}.${shown.join("")}` };
}

export function anyProgram(command: string, args: string[], workspace: Workspace): Start {
  return () => {
    let child: Child | undefined;
    return {
      call(input) {
        child = workspace.spawn(command, args, { cwd: process.cwd(), stdio: "pipe" });
        child.process.stdin?.end(asLines(input));
        return child.ended.then(replyOf);
      },
      stop: () => child?.stop(),
    };
  };
}
