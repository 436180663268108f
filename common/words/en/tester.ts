// What the page and the command say in testing a user's program. The page loads these words with the editor.
import type { CaseSize, Doubt, FailedCase, Finding, Stage, Task, Textbook } from "#readers";
import type { Square } from "#page";
import { isUntold, ownBoard } from "../../programs/input.ts";
import type { Source } from "../../programs/source.ts";
import type { Size } from "../../squares.ts";
import { PROBLEMS, brief, called, counted, numeral, place, rounded, sides } from "../format.ts";
import type { words as all } from "./index.ts";

/** The parts of the main catalogue that these words need. */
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

const passed = ({ cases }: Finding): string =>
  cases === 1 ? "The program printed a valid tour." : `The program passed ${counted(cases, "case")}.`;

function wrongAnswer({ seen: { reply }, expected }: FailedCase, finding: Finding, { reading }: Parts): string {
  const { fault, foundNothing, answer } = finding;
  if (foundNothing) return "The program’s search found nothing, but there is a tour from that start.";
  if (fault) return `The program’s tour is wrong. ${reading.fault(fault.detail)}`;
  const given = reply.kind === "returned" ? `returned ${brief(reply.text)}` : `printed ${answer}`;
  return typeof expected === "number"
    ? `The program ${given}, but the answer is ${expected}.`
    : `The program ${given}, which is not a numbered board.`;
}

function blamed(failure: FailedCase, finding: Finding, words: Parts): string {
  const { reply } = failure.seen;
  switch (reply.kind) {
    case "crashed":
      return `The program crashed${onLine(reply.line)}: ${sentence(reply.message)}`;
    case "too-deep":
      return `The program recursed too deep${onLine(reply.line)}.`;
    case "out-of-memory":
      return `The program ran out of memory${onLine(reply.line)}.`;
    case "timeout":
      return finding.verdict.kind === "never-ended"
        ? `It never ended: even on this small case, the program gave no answer in ${failure.seconds} seconds.`
        : `The program gave no answer in ${failure.seconds} seconds.`;
    case "unbuilt":
      return `The code cannot be run${reply.line ? `, because of line ${reply.line}` : ""}: ${sentence(reply.message)}`;
    default:
      return wrongAnswer(failure, finding, words);
  }
}

/** What happened, in words that blame nobody. */
function observed(
  { seen: { reply }, seconds }: FailedCase,
  { fault }: Finding,
  { reading }: Parts,
): string | undefined {
  switch (reply.kind) {
    case "returned":
      return `It returned ${brief(reply.text)}.`;
    case "ended":
      return fault && reading.fault(fault.detail);
    case "crashed":
    case "unbuilt":
      return `It stopped${onLine(reply.line)}: ${sentence(reply.message)}`;
    case "uncalled":
    case "unsupported":
      return `What went wrong: ${sentence(reply.message)}`;
    case "too-deep":
      return `It recursed too deep${onLine(reply.line)}.`;
    case "out-of-memory":
      return `It ran out of memory${onLine(reply.line)}.`;
    case "timeout":
      return `It was still running after ${seconds} seconds.`;
    case "lost":
      return undefined;
  }
}

const DOUBTS: Record<Exclude<Doubt, "untried">, string> = {
  "no-cases": "A board of that size has no tour, so there is nothing to try.",
  "no-answer-found": "Nothing in what the program gave is clearly its answer.",
  unending: "The program printed a valid tour, but did not end. Have it stop after its first.",
  "needs-input": "The program reads input that it was not given.",
  "needs-arguments": "The program reads arguments from its command line, and was given none.",
  "input-not-understood": "Nothing shows that the program reads input of the kind that it was given.",
  "not-a-solution": "This function was picked only for its parameters, and does not answer like a solution.",
  uncalled: "Knightwork could not call the function.",
  lacking: "The code may need something that it did not have here, such as a library or another file.",
  "other-version": "The code may be written for another version of its language.",
  undecoded: "The file is not UTF-8, and it fails on a line whose letters could not be read.",
  "slow-here": "The program ran out of time, but it may be quick enough elsewhere.",
  lost: "The sandbox ended before the program answered. That can happen when memory or the stack runs out.",
};

function doubted(doubt: Doubt, { cases, slow }: Finding): string {
  if (doubt !== "untried") return DOUBTS[doubt];
  return `The program passed ${counted(cases, "case")}, but was too slow for the rest to be tried, from ${size(slow!)}.`;
}

const textbook = (it: Textbook): string =>
  `On ${board(it, it.start)}, a textbook search that tries its moves in this order places the knight ` +
  `${it.exact ? "" : "about "}${it.exact ? numeral(it.placed) : rounded(it.placed, "en")} times. That is not a measure of this code.`;

function notes(failure: FailedCase, finding: Finding, words: Parts): (string | false | undefined)[] {
  const { after, unsteady, mistake, lackingLeap } = failure;
  const read = ownBoard(finding);
  const earlier = Array.isArray(after?.input) ? `an earlier call, such as ${called(after.input)}` : "earlier calls";
  return [
    read && `It was read as a board of ${sides(read)}.`,
    lackingLeap && `Its table of moves has only seven of the knight’s eight: it lacks ${place(lackingLeap)}.`,
    finding.slow && `That case has ${size(finding.slow)}, and smaller ones were right. LeetCode has up to 15.`,
    after && `This case fails only after ${earlier}. The program keeps something from one call to the next.`,
    unsteady && "It passed this case when it was asked again.",
    mistake && `One known mistake explains every answer: “${words.mistake(mistake, "alice")}”.`,
  ];
}

/** The sentences of a finding, whatever its verdict. */
function explained(finding: Finding, words: Parts): string[] {
  const { verdict, failure } = finding;
  const main =
    verdict.kind === "none"
      ? [doubted(verdict.doubt, finding), failure && observed(failure, finding, words)]
      : failure
        ? [blamed(failure, finding, words), ...notes(failure, finding, words)]
        : [passed(finding)];
  const isGuessed = failure?.textbook && isUntold(failure.input);
  return [
    ...main,
    isGuessed && "Its board and its start are not known, and another start can cost far more.",
    failure?.textbook && textbook(failure.textbook),
  ].filter((said) => typeof said === "string");
}

export const tester = {
  stage,
  explained,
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
  readsInput: "If it reads input",
  solves: "What it solves",
  captureInput:
    "It is given “kx ky”, the number of pawns, and “x y” for each pawn, each on a line. It prints the total last.",
  advice: {
    "needs-input": "Say what it reads, above.",
    "input-not-understood":
      "Compare the input below with what it reads, in which order, and whether it counts from 0 or 1.",
    "no-answer-found":
      "Have it print its answer last: a board with a step number on each square, or a total alone on a line.",
    "not-a-solution": "If it is the solution, give it LeetCode’s name: maxMoves or tourOfKnight.",
    uncalled: "Give it the signature that LeetCode gives.",
  } as Partial<Record<Doubt, string>>,
  noSandbox:
    "The sandbox that runs code did not start, so nothing was tested. It cannot start on a site whose policy forbids inline scripts or workers. Open another copy of the page, or use the knightwork command.",
  badInput: (side: number) => `Use only those names in braces, and a board such as 6 or 5x6, up to ${side} a side.`,
  test: "Test this code",
  stop: "Stop",
  headlines: {
    passed: "Passed",
    wrong: "Failed",
    crashed: "Failed",
    unbuilt: "Failed",
    "too-slow": "Too slow",
    "never-ended": "Failed",
    none: "No verdict",
  },
  rows: {
    call: "Call",
    input: "Input",
    got: "Came back",
    printed: "It printed",
    wanted: "Wanted",
    oneRight: "One right answer",
  },
  seeBoard: "See it on the board",
  seeLab: "See that search, step by step",
  meanwhile: "Meanwhile, see what its order of moves costs",
  inBrowser: "Python is slower in a browser, and has less stack. The knightwork command runs it at full strength.",
  credit: (version: string) => `Python ${version} runs on Pyodide (MPL 2.0).`,
  elsewhere: {
    intro: (language: string) => `This page cannot run ${language}, but it can test it with nothing to install:`,
    noPython: "This single file has no Python. Open the whole page, or test it with nothing to install:",
    copied: "Copied.",
    copyThese: "Copy these cases:",
    open: (task: Task) => `Open problem ${PROBLEMS[task]} on LeetCode.`,
    address: (slug: string) => `https://leetcode.com/problems/${slug}/`,
    runCases: "Put in your code. Under Testcase, press Source and paste the cases. Then press Run.",
    rename: (name: string) => `LeetCode calls ${name} in the class Solution, so use those names.`,
    pasteCase: "If a case fails, copy its Input and Output, and paste both here to see why. If none fails, submit it.",
    runYourself: "Run the program where you wrote it, or in any online compiler.",
    copyOutput: "Copy the board that it prints.",
    pasteOutput: "Paste that here, to have each move checked.",
    field: "Paste the result",
    check: "Check it",
    command: "With a compiler: all the cases",
    install: "In Knightwork’s source folder, install the command once:",
    run: "Then save the code, and run:",
    runAny:
      "Then give the code a main function that reads one case, as knightwork --help describes, build it, and run:",
    save: "Save the code",
  },
  earlier: {
    title: "Earlier code",
    version: (time: string, lines: number, name: string) => `${time} · ${counted(lines, "line")} · ${name}`,
    forget: "Forget all earlier code",
    askToForget: "Forget all earlier code? It cannot be brought back.",
    replaced: "Your code was replaced. It is kept under “Earlier code”.",
    undo: "Bring it back",
  },
  backToCode: "“Test my code” opens your code again.",
};
