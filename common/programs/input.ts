// A case of a test, in the forms that programs and people take.
import type { Finding, Input, Reply } from "#readers";
import type { Square } from "#page";
import type { Size } from "../squares.ts";

/** A case as LeetCode's test box takes it: one argument a line, in JSON. */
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

/** The size of the tour that a whole program printed, on a board of its own choice. */
export function ownBoard({ failure, tour }: Finding): Size | undefined {
  return failure && tour && isUntold(failure.input) ? tour : undefined;
}

/** Whether a whole program chose its own board. */
export const isUntold = (input: Input): boolean => !Array.isArray(input) && !input.size;

/** The line that a reply points to. */
export const lineOf = (reply: Reply | undefined): number | undefined =>
  reply && "line" in reply ? reply.line : undefined;

/** Whether a call got as far as the user's code, so that its input matters. */
export const hasRun = ({ kind }: Reply): boolean => !["unbuilt", "uncalled", "unsupported"].includes(kind);
