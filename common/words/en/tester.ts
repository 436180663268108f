// Testing a user's program, which the command says too. The page loads these apart, with the editor.
import type { CaseSize, FailedCase, Finding, Stage, Textbook } from "#readers";
import type { Square } from "#solvers";
import { circumstances } from "../../programs/input.ts";
import type { Obstacle } from "../../programs/program.ts";
import type { Source } from "../../programs/source.ts";
import type { Size } from "../../squares.ts";
import { PROBLEMS, brief, called, counted, numeral, place, rounded, sides } from "../format.ts";
import type { words as all } from "./index.ts";

/** What these words take from the catalogue. */
export type Parts = Pick<typeof all, "reading" | "mistake">;
export type TesterWords = typeof tester;

const size = (it: CaseSize): string => ("pawns" in it ? counted(it.pawns, "pawn") : sides(it));
const onLine = (line: number | undefined): string => (line ? ` on line ${line}` : "");
const sentence = (message: string): string => (/[.?!]$|\n/.test(message) ? message : `${message}.`);
const board = (it: Size, start: Square): string => `${sides(it)} from ${place(start)}`;

const STAGES = {
  starting: "Starting",
  fetching: "Fetching Python",
  running: "Running it",
  confirming: "Running it again, to be sure",
  shrinking: "Found a failure, and making it smaller",
  naming: "Comparing it with the known mistakes",
};

const stage = (it: Stage | { kind: "starting" | "fetching" }): string =>
  it.kind === "trying" ? `Trying cases with ${size(it.size)}` : STAGES[it.kind];

function passed({ cases, slow }: Finding): string {
  if (cases === 1) return "The program printed a valid tour.";
  const all = `The program passed ${counted(cases, "case")}`;
  return slow ? `${all}, but was too slow for the rest to be tried, from ${size(slow)}.` : `${all}.`;
}

function outcome({ reply, seconds, expected }: FailedCase, { fault, blank }: Finding, { reading }: Parts): string {
  switch (reply.kind) {
    case "returned":
    case "printed": {
      if (blank) return `The program ${reply.kind} a board without a single step.`;
      if (fault) return `The program’s tour is wrong. ${reading.flaw(fault.flaw)}`;
      const text = brief(reply.text.trim().split("\n").at(-1) || "nothing");
      if (typeof expected === "number") return `The program ${reply.kind} ${text}, but the answer is ${expected}.`;
      return reply.kind === "returned"
        ? `The program returned ${text}, which is not a numbered board.`
        : `No numbered board or list of moves was found in what the program printed. It ends with: ${text}`;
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

const textbook = (it: Textbook): string =>
  `On ${board(it, it.start)}, a textbook search that tries its moves in this order places the knight ` +
  `${it.exact ? "" : "about "}${it.exact ? numeral(it.placed) : rounded(it.placed, "en")} times. That is not a measure of this code.`;

function failed(finding: Finding, words: Parts): string[] {
  const { failure, slow } = finding;
  const example = failure?.after?.input;
  const { isUntold, attempt, reply } = circumstances(finding);
  const earlier = Array.isArray(example) ? `an earlier call, such as ${called(example)}` : "earlier calls";
  return [
    failure && outcome(failure, finding, words),
    isUntold && attempt && `It was read as a board of ${sides(attempt)}.`,
    isUntold &&
      !attempt &&
      reply === "printed" &&
      "Its board is not known. If that has no tour, it is right to print none.",
    slow && `That case has ${size(slow)}, and smaller ones were right. LeetCode has up to 15, and would time it out.`,
    failure?.after && `This case fails only after ${earlier}. The program keeps something from one call to the next.`,
    failure?.unsteady && "It passed this case when it was asked again.",
    failure?.mistake && `One known mistake explains every answer: “${words.mistake(failure.mistake, "alice")}”.`,
    isUntold && failure?.textbook && "Its board and its start are not known, and another start can cost far more.",
    failure?.textbook && textbook(failure.textbook),
  ].filter((said) => typeof said === "string");
}

const OBSTACLES = {
  "no-tour": "A board of that size has no tour.",
  "needs-input": "The program reads input, and was given none.",
  "needs-arguments": "The program reads arguments from its command line, and was given none.",
};

const obstacle = (it: Obstacle, runner: string): string =>
  it.kind === "lacking"
    ? `The code needs something that ${runner} lacks here: ${sentence(it.message)}`
    : OBSTACLES[it.kind];

export const tester = {
  stage,
  passed,
  failed,
  obstacle,
  board,
  found: ({ ground, task, name, lines }: Source, language: string) =>
    `Lines ${lines.join("–")}, ${language}: ${ground === "whole" ? "a whole program" : `${name}, for ${PROBLEMS[task]}`}.`,
  problem: "Problem",
  language: "Language",
  code: "Your code",
  which: "Which is to be tested?",
  choice: ({ ground, line }: Source, name: string) =>
    `${ground === "whole" ? "The whole program" : name}, line ${line}`,
  intro: "Write or paste a solution under any name, or a program that prints a tour. It stays in this browser.",
  nothing: "No solution was found here, nor a program that prints.",
  tooLong: "That is too long for a program. Keep it to 200,000 characters.",
  template: "What it reads",
  size: "Board size",
  templateHint:
    "For a size and then a start, type {n} \\n {r} {c}. {m} is the rows and {n} the columns; {r1} and {c1} count from 1; \\n ends a line.",
  fillTemplate: "Fill in “What it reads”, above.",
  badInput: (side: number) => `Use only those names in braces, and a board such as 6 or 5x6, up to ${side} a side.`,
  test: "Test this code",
  stop: "Stop",
  headlines: { passed: "Passed", slow: "Too slow", failed: "Failed", none: "No verdict" },
  rows: { call: "Call", input: "Input", got: "Came back", wanted: "Wanted", oneRight: "One right answer" },
  seeBoard: "See it on the board",
  seeLab: "See that search, step by step",
  meanwhile: "Meanwhile, see what its order of moves costs",
  inBrowser: "Python is slower in a browser, and has less stack. The knightwork command runs it at full strength.",
  credit: (version: string) => `Python ${version} runs on Pyodide (MPL 2.0). LeetCode has 3.11.`,
  noPython: "This single file has no Python. Open the whole page, or save the code and run:",
  useCommand:
    "That needs a compiler. Install the knightwork command, as the project’s README says, save the code, and run:",
  useAnyCommand: "Give it a main function that reads one case, as knightwork --help describes, and run:",
  save: "Save the code",
  backToCode: "“Test my code” opens your code again.",
};
