// The ways in which a source is tried, one after another: as it is written, without its prose, and as a whole program.
import type { Finding, Plan, Whole } from "#readers";
import { factsOf } from "./facts.ts";
import { hasRun } from "./input.ts";
import type { Runnable } from "./languages.ts";
import type { Source } from "./source.ts";
import { parse } from "./syntax.ts";

export type RunnableSource = Source & { language: Runnable };

/** The longest side of a whole program's board. A larger one would not fit in a transcript. */
export const MAX_WHOLE_PROGRAM_SIDE = 100;

/** The first placeholder in a template of input that is none of {m}, {n}, {r}, {c}, {r1} and {c1}. */
export const unknownPlaceholder = (template: string): string | undefined =>
  /\{(?!(?:[mnrc]|[rc]1)\})\w*\}/.exec(template)?.[0];

export function planFor({ task, ground, choice, code, language }: RunnableSource, whole: Whole): Plan {
  return {
    task,
    choice,
    whole: ground === "whole" ? whole : undefined,
    lenient: ground !== "name",
    code: factsOf(parse(code, language)),
  };
}

/**
 * Whether a text that was tried uncut failed because of the prose round its code: it did not build, or crashed outside
 * the code's lines.
 */
function isStoppedByProse({ failure }: Finding, [first, last]: Source["lines"]): boolean {
  const reply = failure?.seen.reply;
  if (reply?.kind === "crashed") return reply.line !== undefined && (reply.line < first || reply.line > last);
  return reply !== undefined && !hasRun(reply);
}

/** Tries a source in each of its ways until one gives a result that counts, and gives that result. */
export async function attemptInTurn<Result extends { finding: Finding }>(
  source: RunnableSource,
  attempt: (source: RunnableSource) => Promise<Result>,
): Promise<Result> {
  const { uncut, otherwise, lines, language } = source;
  let result = uncut === undefined ? undefined : await attempt({ ...source, code: uncut });
  if (!result || isStoppedByProse(result.finding, lines)) result = await attempt(source);

  const { verdict, cases } = result.finding;
  const mayBeHelper = verdict.kind === "none" && (verdict.doubt === "not-a-solution" || cases === 1);
  return otherwise && mayBeHelper ? attemptInTurn({ ...otherwise, language, uncut }, attempt) : result;
}
