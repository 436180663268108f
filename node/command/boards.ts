// Prints a tour's numbered board, a row at a time.
import { type TourAnswer, type TourSetup, findTour } from "knightwork";
import { place } from "../../common/words/format.ts";
import { STATUS, type Status, TOUR_STATUS } from "./status.ts";
import { warn, write } from "./terminal.ts";

const MAX_MARKS_PRINTED = 40;

function* rowsOf(steps: Int32Array, cols: number): Generator<Int32Array> {
  for (let first = 0; first < steps.length; first += cols) yield steps.subarray(first, first + cols);
}

async function printGrid(steps: Int32Array, cols: number): Promise<void> {
  const width = String(steps.length - 1).length;
  for (const row of rowsOf(steps, cols)) {
    await write(`${Array.from(row, (step) => (step < 0 ? "x" : String(step)).padStart(width)).join(" ")}\n`);
  }
}

async function printArrays(steps: Int32Array, cols: number): Promise<void> {
  let before = "[";
  for (const row of rowsOf(steps, cols)) {
    await write(`${before}[${row.join()}]`);
    before = ",";
  }
  await write("]\n");
}

/** Says why no tour is printed. A reason that speaks of "marked" squares gets their list, as there is no board to show them. */
export function noTour(answer: Exclude<TourAnswer, { status: "found" }>): Status {
  const { status, message: why } = answer;
  const marks = "squares" in answer ? answer.squares : [];
  warn(`${status === "impossible" ? "No tour" : "Undecided"}. ${why}`);
  const shown = marks.slice(0, MAX_MARKS_PRINTED).map(place).join(" ");
  if (why.includes("marked")) warn(`Marked: ${shown}${marks.length > MAX_MARKS_PRINTED ? " …" : ""}`);
  return TOUR_STATUS[status];
}

export async function printTour(setup: TourSetup, format: "grid" | "json"): Promise<Status> {
  const answer = findTour(setup);
  if (answer.status !== "found") return noTour(answer);
  await printBoard(answer.steps, setup.cols, format);
  return STATUS.right;
}

export const printBoard = (steps: Int32Array, cols: number, format: "grid" | "json"): Promise<void> =>
  (format === "grid" ? printGrid : printArrays)(steps, cols);
