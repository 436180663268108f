// What a test found, for a person and for a program.
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Doubt, FailedCase, Finding, Verdict } from "#readers";
import { asLines, boardOf, hasRun, testBox } from "../../common/programs/input.ts";
import { linkTo, linkToLab } from "../../common/programs/link.ts";
import type { Source } from "../../common/programs/source.ts";
import { mistake } from "../../common/words/en/mistakes.ts";
import { reading } from "../../common/words/en/reading.ts";
import { tester } from "../../common/words/en/tester.ts";
import { called, sentences } from "../../common/words/format.ts";
import { SINGLE_FILE } from "./places.ts";
import { STATUS, type Status } from "./status.ts";
import { oneLine } from "./terminal.ts";

export interface Report {
  finding: Finding;
  /** What was tested, unless it was a command. */
  source?: Source;
  toolchain: string | undefined;
  isConfined: boolean;
}

/** The JSON has one word for both ways of running out of time. */
const JSON_VERDICTS: Partial<Record<Verdict["kind"], string>> = {
  "too-slow": "timeout",
  "never-ended": "timeout",
};

const CAPTURE_ADVICE =
  "If it solves the capture game, add --problem capture; knightwork --help shows what it then reads.";
const TEMPLATE_ADVICE =
  'Say what it reads, in its order: --input "{n}" for a size, or --input "{r} {c}" for a start, with --size. ' +
  "{r1} and {c1} count from 1, and \\n ends a line.";
const ADVICE: Partial<Record<Doubt, string>> = {
  "needs-input": `${TEMPLATE_ADVICE} ${CAPTURE_ADVICE}`,
  "needs-arguments": "Give them yourself, as in: knightwork test --size 8 -- COMMAND {n} {r} {c}",
  "input-not-understood":
    "Compare that input with what it reads, in which order, on which lines, and whether it counts from 0 or 1.",
  "no-answer-found":
    "Have it print its answer last: a total alone on a line, or a board with a step number on each square.",
  "not-a-solution":
    "If it is the solution, give it LeetCode’s name and parameters: maxMoves(kx, ky, positions) or tourOfKnight(m, n, r, c).",
  uncalled: "Give it the class and the signature that LeetCode gives, or add a main function and run it after --.",
  undecoded: "Save it as UTF-8.",
};
const MAX_LINE_LENGTH = 300;
const MAX_LINES_SHOWN = 40;

/** A link to the failing case. It leads to the single file, which opens with no server. */
function addressOf(failure: FailedCase, finding: Finding): string | undefined {
  const fragment = failure.textbook ? linkToLab(failure.textbook) : linkTo(failure.input, finding);
  return fragment && SINGLE_FILE.href + fragment;
}

/** Windows and macOS drop the `#` part of a `file:` link that is clicked, so there a small page forwards to it. */
function clickable(address: string): string {
  if (!["win32", "darwin"].includes(process.platform)) return address;
  const path = join(tmpdir(), `knightwork-${createHash("sha256").update(address).digest("hex").slice(0, 12)}.html`);
  const escaped = address.replace(/[&"<]/g, (letter) => `&#${letter.charCodeAt(0)};`);
  writeFileSync(path, `<meta charset="utf-8"><meta http-equiv="refresh" content="0; url=${escaped}">\n`);
  return pathToFileURL(path).href;
}

/** What a function returned; a total, where a program printed one last; or else all that it printed. */
function answerOf({ failure, answer }: Finding): string | undefined {
  const { reply, printed } = failure!.seen;
  if (reply.kind === "returned") return reply.text;
  return reply.kind === "ended" ? String(answer ?? printed.trimEnd()) : undefined;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

export function statusOf({ finding: { verdict } }: Report): Status {
  if (verdict.kind === "none") return STATUS.unsettled;
  return verdict.kind === "passed" ? STATUS.right : STATUS.wrong;
}

/**
 * Names the compiler or runtime after a crash or a failed build, which its version may cause. A wrong answer needs no
 * such note.
 */
function toolchainNote({ finding: { failure }, toolchain }: Report): string[] {
  const mayMatter = failure && !["returned", "ended", "timeout"].includes(failure.seen.reply.kind);
  return toolchain && mayMatter ? [`It was tried with ${toolchain}.`] : [];
}

const explanationOf = (report: Report): string[] => [
  ...tester.explained(report.finding, { reading, mistake }),
  ...toolchainNote(report),
];

function adviceOn({ finding: { verdict }, source, isConfined }: Report, isAmongOthers: boolean): string | undefined {
  if (verdict.kind !== "none") return undefined;
  const isWhole = source?.ground === "whole";
  const mayNeedFiles = source && (verdict.doubt === "lacking" || verdict.doubt === "uncalled");
  return sentences(
    ADVICE[verdict.doubt],
    isWhole &&
      verdict.doubt === "no-answer-found" &&
      "If it solves LeetCode’s problem in a function, add --function NAME.",
    mayNeedFiles &&
      isAmongOthers &&
      "Among several, a program sees no other file. Test it alone to give it those beside it.",
    verdict.doubt === "lacking" &&
      isConfined &&
      !isAmongOthers &&
      "It ran confined. If you trust it, build it yourself and run it after --.",
  );
}

const inputInBrief = ({ input, seen }: FailedCase): string | false => {
  const given = Array.isArray(input) ? called(input) : oneLine(testBox(input));
  return hasRun(seen.reply) && given && `Input: ${given}`;
};

/** Why there is no verdict, and what to try, in one paragraph. */
export function noVerdict(report: Report, { isAmongOthers = false } = {}): string {
  const { failure } = report.finding;
  const input = failure && inputInBrief(failure);
  return sentences(...explanationOf(report), input && `${input}.`, adviceOn(report, isAmongOthers));
}

export function asJson(report: Report): object {
  const { finding, source, isConfined } = report;
  const { verdict, cases, slow, failure } = finding;
  const summary = { verdict: JSON_VERDICTS[verdict.kind] ?? verdict.kind, cases, slow };
  const unconfined = source && !isConfined ? true : undefined;
  if (!failure) return { ...summary, unconfined };
  const { input, seen, expected } = failure;
  const answer = answerOf(finding);
  const given = Array.isArray(input)
    ? { input }
    : { input: [input.size, input.start].flatMap((it) => it ?? []), stdin: input.stdin };
  const details = {
    ...given,
    got: answer && parsed(answer),
    expected,
    printed: seen.reply.kind === "ended" ? undefined : seen.printed || undefined,
    message: explanationOf(report).join(" "),
    link: addressOf(failure, finding),
  };
  return { ...summary, unconfined, failure: details };
}

export function asLine(report: Report): string {
  const { failure } = report.finding;
  return failure
    ? sentences("Failed:", ...explanationOf(report), inputInBrief(failure))
    : sentences("Passed:", ...explanationOf(report));
}

/** An answer cut to fit a terminal, to follow a label such as "Output:". One of several lines begins on a new line. */
function shortened(answer: string): string {
  const cut = (line: string): string => (line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}…` : line);
  const lines = answer.split("\n").slice(-MAX_LINES_SHOWN).map(cut);
  return lines.length > 1 ? `\n${lines.join("\n")}` : `   ${lines[0] || "nothing"}`;
}

function inputShown({ input }: FailedCase, isBlamed: boolean, isWhole: boolean): string {
  if (Array.isArray(input)) {
    const form = isWhole ? `:\n${asLines(input).trimEnd()}` : `, for LeetCode’s test box:\n${testBox(input)}`;
    return `${isBlamed ? "The smallest failing" : "Its"} input${form}`;
  }
  const { size, start } = boardOf(input);
  return testBox(input) && `Its input${size && start ? `, for ${tester.board(size, start)}` : ""}:\n${testBox(input)}`;
}

function answersShown(finding: Finding, { expected }: FailedCase): string {
  const answer = answerOf(finding);
  const wanted = expected === undefined ? "any tour" : JSON.stringify(expected);
  const output = answer === undefined ? "" : `Output:${shortened(answer)}\n`;
  return `${output}Expected: ${wanted}${Array.isArray(expected) ? " or any other tour" : ""}`;
}

export function asText(report: Report): string {
  const { finding, source } = report;
  const { failure, verdict } = finding;
  const advice = adviceOn(report, false);
  const explanation = [...explanationOf(report), ...(advice ? [advice] : [])].join("\n");
  if (!failure || !hasRun(failure.seen.reply)) return explanation;

  const isBlamed = verdict.kind !== "none";
  const printed = failure.seen.printed.trimEnd();
  const isPrintedShown = isBlamed && failure.seen.reply.kind === "ended";
  const link = (isBlamed || failure.textbook) && addressOf(failure, finding);
  const parts = [
    explanation,
    source?.otherwise && "To run the whole program instead, add --function main.",
    inputShown(failure, isBlamed, !source || source.ground === "whole"),
    printed && !isPrintedShown && `It printed:${shortened(printed)}`,
    isBlamed && answersShown(finding, failure),
    link && `${failure.textbook ? tester.seeLab : tester.seeBoard}:\n${clickable(link)}`,
  ];
  return parts.filter(Boolean).join("\n\n");
}
