// Testing a user's program. The command says these too.
import type { CaseSize, FailedCase, Finding, Stage } from "#readers";
import { nameOf } from "../../programs/languages.ts";
import type { Obstacle } from "../../programs/program.ts";
import type { Source } from "../../programs/source.ts";
import { brief, called, counted, place, sides, stretches } from "../format.ts";
import { mistake } from "./mistakes.ts";
import { reading } from "./reading.ts";

const size = (it: CaseSize): string => ("pawns" in it ? counted(it.pawns, "pawn") : sides(it));
const onLine = (line: number | undefined): string => (line ? ` on line ${line}` : "");
const sentence = (message: string): string => (/[.?!]$|\n/.test(message) ? message : `${message}.`);

function stage(it: Stage): string {
  if (it.kind === "trying") return `Trying cases with ${size(it.size)}`;
  return it.kind === "shrinking" ? "Found a failure, and making it smaller" : "Comparing it with the known mistakes";
}

function passed({ cases, slow }: Finding): string {
  const all = `The program passed ${counted(cases, "case")}.`;
  return slow ? `${all} It became too slow to test at ${size(slow)}.` : all;
}

function outcome({ reply, seconds, expected }: FailedCase, { fault }: Finding): string {
  switch (reply.kind) {
    case "returned":
    case "printed": {
      if (fault) return `The program’s tour is wrong. ${reading.flaw(fault.flaw)}`;
      const text = reply.text.trim() || "nothing";
      return typeof expected === "number"
        ? `The program ${reply.kind} ${brief(text.split("\n").at(-1)!)}, but the answer is ${expected}.`
        : `The program ${reply.kind} ${brief(text)}, which is not a numbered board.`;
    }
    case "crashed":
      return `The program crashed${onLine(reply.line)}: ${sentence(reply.message)}`;
    case "too-deep":
      return `The program recursed too deep${onLine(reply.line)}.`;
    case "out-of-memory":
      return `The program ran out of memory${onLine(reply.line)}.`;
    case "timeout":
      return `The program gave no answer in ${seconds} seconds.`;
    case "unbuilt":
      return `The code cannot be run${reply.line ? `, because of line ${reply.line}` : ""}: ${sentence(reply.message)}`;
  }
}

function failed(finding: Finding): string[] {
  const { failure } = finding;
  const earlier = failure?.after?.input ? `an earlier call, such as ${called(failure.after.input)}` : "earlier calls";
  return [
    failure && outcome(failure, finding),
    failure?.after && `This case fails only after ${earlier}. The program keeps something from one call to the next.`,
    failure?.mistake && `One known mistake explains every answer: “${mistake(failure.mistake, "alice")}”.`,
  ].filter((said) => typeof said === "string");
}

export const testing = {
  stage,
  passed,
  failed,
  found: (problem: number, language: string | undefined) =>
    `This is a solution of LeetCode ${problem}${language ? ` in ${language}` : ""}.`,
  runsHere: "It runs in this browser, to find the smallest case that breaks it.",
  test: "Test this code",
  stop: "Stop",
  fetching: "Fetching Python",
  starting: "Starting",
  credit: "Python runs on Pyodide, under the Mozilla Public License 2.0.",
  noPython: "This single file has no Python. Open the whole page, or save the code and run:",
  useCommand: "To test it with your own compiler, save it and run:",
  useAnyCommand: "Give it a main function that reads one case, as knightwork --help describes, and run:",
  orByHand: "Or try a few small cases on LeetCode.",
  byHand: "Paste your code here to test it, or try a few small cases on LeetCode.",
  copyCases: "Copy small cases",
  copiedCases: "Cases copied. Run them in LeetCode’s test box, and paste the first that fails here.",
  smallest: "This is the smallest case found on which the program fails.",
  copyCase: "Copy this case",
  backToCode: "Paste opens your code again.",
  explained: "This mistake explains every answer that the program gave:",
  unexplained: "No known mistake explains all of the program’s answers.",
};
