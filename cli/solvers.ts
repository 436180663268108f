// The solvers, loaded, and what the subcommands share in using them.
import { type CaptureCase, type Reading, readPasted } from "#extras";
import { init, solveCapture } from "knightwork";
import { reading } from "../www/words/en/reading.ts";
import { Refusal } from "./status.ts";

await init();

export function ignoreProgress(): void {}

export function read(text: string, marksLoneCase = false): Exclude<Reading, { kind: "refused" }> {
  const found = readPasted({ text, marksLoneCase }, ignoreProgress);
  if (found.kind === "refused") throw new Refusal(reading.error(found.error));
  return found;
}

export function totalOf({ knight, pawns, rows, cols, toMove }: CaptureCase): number {
  return solveCapture({ knight, pawns, rows, cols, toMove }).total;
}
