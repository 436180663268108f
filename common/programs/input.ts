// A case of a test, in the forms that programs and people take.
import type { Finding, Input, Reply } from "#readers";
import type { Square } from "#solvers";
import type { Size } from "../squares.ts";
import type { Source } from "./source.ts";

/** As LeetCode's test box takes it. */
export const testBox = (input: Input): string =>
  Array.isArray(input) ? input.map((argument) => JSON.stringify(argument)).join("\n") : input.stdin.trim();

/** A case as a program reads it from standard input. */
export function asLines(input: Input): string {
  if (!Array.isArray(input)) return input.stdin;
  const lines = input.length === 4 ? [input] : [input.slice(0, 2), [input[2].length], ...input[2]];
  return lines.map((numbers) => `${numbers.join(" ")}\n`).join("");
}

/** What is known of the board that a tour was asked for. */
export function boardOf(input: Input): { size?: Size | undefined; start?: Square | undefined } {
  if (!Array.isArray(input))
    return { size: input.size && { rows: input.size[0], cols: input.size[1] }, start: input.start };
  return input.length === 4 ? { size: { rows: input[0], cols: input[1] }, start: [input[2], input[3]] } : {};
}

/** What a runner hands the code: a function's arguments, or a whole program's input. */
export const given = (input: Input, { ground }: Source): unknown[] | string =>
  ground !== "whole" && Array.isArray(input) ? input : asLines(input);

/** `isUntold` if a whole program chose its own board. `attempt` is the size of the tour that it printed. */
export function circumstances({ failure, tour }: Finding): {
  isUntold: boolean;
  attempt?: Size;
  reply?: Reply["kind"];
} {
  if (!failure) return { isUntold: false };
  const attempt = tour ? (JSON.parse(tour) as Size) : undefined;
  return {
    isUntold: !boardOf(failure.input).size && !Array.isArray(failure.input),
    attempt,
    reply: failure.reply.kind,
  };
}
