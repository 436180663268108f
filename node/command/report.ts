// What a test found, for a person and for a program.
import type { FailedCase, Finding, Reply } from "#readers";
import { linkTo } from "../../common/programs/link.ts";
import { testBox } from "../../common/programs/program.ts";
import { testing } from "../../common/words/en/testing.ts";
import { SINGLE_FILE } from "./places.ts";
import { oneLine } from "./terminal.ts";

const VERDICTS: Record<Reply["kind"], string> = {
  returned: "wrong",
  printed: "wrong",
  crashed: "crashed",
  "too-deep": "crashed",
  "out-of-memory": "crashed",
  timeout: "timeout",
  unbuilt: "unbuilt",
};
const LONGEST_ANSWER = 300;

/** The single file opens with no server. */
const linkOf = (finding: Finding): string => SINGLE_FILE.href + linkTo(finding.failure!, finding);

function answerOf({ reply, expected }: FailedCase): string | undefined {
  if (!("text" in reply)) return undefined;
  const text = reply.text.trim();
  return reply.kind === "printed" && typeof expected === "number" ? text.split("\n").at(-1) : text;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

export function asJson(finding: Finding): object {
  const { cases, slow, failure } = finding;
  if (!failure) return { verdict: "passed", cases, slow };
  const { input, reply, expected } = failure;
  const answer = answerOf(failure);
  const [got, message] = [answer && parsed(answer), testing.failed(finding).join(" ")];
  return { verdict: VERDICTS[reply.kind], cases, failure: { input, got, expected, message, link: linkOf(finding) } };
}

function shortened(answer: string): string {
  return answer.length > LONGEST_ANSWER ? `${answer.slice(0, LONGEST_ANSWER)}…` : answer || "nothing";
}

export function asText(finding: Finding): string {
  const { failure } = finding;
  if (!failure) return testing.passed(finding);
  const said = testing.failed(finding).join("\n");
  if (failure.reply.kind === "unbuilt") return said;
  const { input, expected } = failure;
  const answers = [
    `Output:   ${shortened(oneLine(answerOf(failure)?.replaceAll("\n", " / ") ?? ""))}`,
    `Expected: ${JSON.stringify(expected)}${typeof expected === "number" ? "" : " or any other tour"}`,
  ];
  const box = `The smallest failing input, for LeetCode’s test box:\n${testBox(input)}`;
  return [said, box, answers.join("\n"), `See it on the board:\n${linkOf(finding)}`].join("\n\n");
}
