// What a test found, for a person and for a program.
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { FailedCase, Finding, Reply } from "#readers";
import { boardOf, testBox } from "../../common/programs/input.ts";
import { linkTo, linkToLab } from "../../common/programs/link.ts";
import type { Obstacle } from "../../common/programs/program.ts";
import type { Source } from "../../common/programs/source.ts";
import { mistake } from "../../common/words/en/mistakes.ts";
import { reading } from "../../common/words/en/reading.ts";
import { tester } from "../../common/words/en/tester.ts";
import { called, sentences } from "../../common/words/format.ts";
import { SINGLE_FILE } from "./places.ts";
import type { Toolchain } from "./runners/instance.ts";

export interface Report {
  finding: Finding;
  source: Source | undefined;
  toolchain: Toolchain | undefined;
}

const VERDICTS: Record<Reply["kind"], string> = {
  returned: "wrong",
  printed: "wrong",
  crashed: "crashed",
  "too-deep": "crashed",
  "out-of-memory": "crashed",
  timeout: "timeout",
  unbuilt: "unbuilt",
};
const ADVICE: Partial<Record<Obstacle["kind"], string>> = {
  "needs-input": `Say what it reads, as in --size 8 --input "{n} {r} {c}". {r1} and {c1} count from 1.`,
  "needs-arguments": "Give them yourself, as in: knightwork test --size 8 -- COMMAND ARGUMENT...",
};
const LONGEST_LINE = 300;
const MOST_LINES = 40;

/** The single file opens with no server. */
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

function answerOf({ reply, expected }: FailedCase): string | undefined {
  if (!("text" in reply)) return undefined;
  const text = reply.text.trimEnd();
  return reply.kind === "printed" && typeof expected === "number" ? text.split("\n").at(-1)!.trim() : text;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** A known mistake explains a failure whatever ran it. */
function toolchainNote({ finding: { failure }, source, toolchain }: Report): string[] {
  if (!toolchain || failure?.mistake) return [];
  const leetcode = source?.ground !== "whole" && toolchain.leetcode;
  if (leetcode) return [`It was tried with ${toolchain.name}, where LeetCode has ${leetcode}.`];
  return failure?.reply.kind === "unbuilt" ? [`It was tried with ${toolchain.name}.`] : [];
}

const said = (report: Report): string[] => [
  ...tester.failed(report.finding, { reading, mistake }),
  ...toolchainNote(report),
];

export const noVerdict = (obstacle: Obstacle, { toolchain }: Report): string =>
  sentences(tester.obstacle(obstacle, toolchain?.name ?? "this machine"), ADVICE[obstacle.kind]);

export function asJson(report: Report): object {
  const { cases, slow, failure } = report.finding;
  if (!failure) return { verdict: "passed", cases, slow };
  const { input, reply, expected } = failure;
  const [answer, link] = [answerOf(failure), addressOf(failure, report.finding)];
  const given = Array.isArray(input)
    ? { input }
    : { input: [input.size, input.start].flatMap((it) => it ?? []), stdin: input.stdin };
  const details = { ...given, got: answer && parsed(answer), expected, message: said(report).join(" "), link };
  return { verdict: VERDICTS[reply.kind], cases, slow, failure: details };
}

export function asLine(report: Report): string {
  const { failure } = report.finding;
  if (!failure) return `Passed: ${tester.passed(report.finding)}`;
  const { input, reply } = failure;
  const given = Array.isArray(input) ? called(input) : testBox(input);
  return sentences("Failed:", ...said(report), reply.kind !== "unbuilt" && given && `Input: ${given}`);
}

/** What a whole program printed keeps its lines. */
function shortened(answer: string): string {
  const cut = (line: string): string => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line);
  const lines = answer.split("\n").slice(-MOST_LINES).map(cut);
  return lines.length > 1 ? `\n${lines.join("\n")}` : `   ${lines[0] || "nothing"}`;
}

function inputShown({ input }: FailedCase): string {
  if (Array.isArray(input)) return `The smallest failing input, for LeetCode’s test box:\n${testBox(input)}`;
  const { size, start } = boardOf(input);
  return testBox(input) && `Its input${size && start ? `, for ${tester.board(size, start)}` : ""}:\n${testBox(input)}`;
}

export function asText(report: Report): string {
  const { finding } = report;
  const { failure } = finding;
  if (!failure) return tester.passed(finding);
  const verdict = said(report).join("\n");
  if (failure.reply.kind === "unbuilt") return verdict;
  const { expected } = failure;
  const wanted = expected === undefined ? "any tour" : JSON.stringify(expected);
  const answers = `Output:${shortened(answerOf(failure) ?? "")}
Expected: ${wanted}${Array.isArray(expected) ? " or any other tour" : ""}`;
  const link = addressOf(failure, finding);
  const parts = [
    verdict,
    report.source?.lenient && "To run the whole program instead, add --function main.",
    inputShown(failure),
    answers,
    link && `${failure.textbook ? tester.seeLab : tester.seeBoard}:\n${clickable(link)}`,
  ];
  return parts.filter(Boolean).join("\n\n");
}
