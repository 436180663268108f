// A solution as text. The readers in src/text take each of these back, and must for good.
import type { Square, Turn } from "../../lib/types.ts";
import type { Solution } from "../screens/screen.ts";
import { stepsBefore } from "../screens/turns.ts";
import { type Capture, type Size, type Tour, pathOf } from "../state.ts";
import { NAMES, counted, place } from "../words.ts";

export type TextFormat = "json" | "csv" | "txt";

function grid({ rows, cols }: Size, text: (cell: number) => string | number): string {
  const line = (row: number): string => Array.from({ length: cols }, (_, col) => text(row * cols + col)).join(",");
  return Array.from({ length: rows }, (_, row) => line(row)).join("\n");
}

const cellOf = ({ cols }: Size, [row, col]: Square): number => row * cols + col;

function captureText(format: TextFormat, capture: Capture, turns: Turn[]): string {
  const { rows, cols, knight, pawns, toMove } = capture;
  if (format === "json") return JSON.stringify({ rows, cols, knight, pawns, toMove, total: stepsBefore(turns), turns });
  if (format === "csv") {
    const names = new Map(
      turns.map(({ player, pawn }, turn) => [cellOf(capture, pawns[pawn]!), `${NAMES[player][0]}${turn + 1}`]),
    );
    names.set(cellOf(capture, knight), "K");
    return grid(capture, (cell) => names.get(cell) ?? ".");
  }
  const line = ({ player, pawn, path }: Turn, turn: number): string =>
    `${turn + 1}. ${NAMES[player]} takes ${place(pawns[pawn]!)} in ${counted(path.length - 1, "move")}: ${path.map(place).join(" -> ")}`;
  const position = `kx = ${knight[0]}, ky = ${knight[1]}, positions = ${JSON.stringify(pawns)}`;
  return [
    `${position}, rows = ${rows}, cols = ${cols}, toMove = ${toMove}`,
    ...turns.map(line),
    `Total: ${stepsBefore(turns)}`,
  ].join("\n");
}

function tourText(format: TextFormat, tour: Tour, steps: Int32Array): string {
  const { rows, cols, closed, blocked } = tour;
  if (format === "csv") {
    const holes = new Set(blocked.map((square) => cellOf(tour, square)));
    return grid(tour, (cell) => (holes.has(cell) ? "x" : steps[cell]!));
  }
  const path = pathOf(tour, steps);
  if (format === "json") return JSON.stringify({ rows, cols, closed, blocked, path });
  const holes = blocked.length ? `blocked = ${blocked.map(place).join(" ")}\n` : "";
  return `rows = ${rows}, cols = ${cols}\n${holes}path =\n${path.map(place).join("\n")}`;
}

export const solutionText = (format: TextFormat, solution: Solution): string =>
  `${"turns" in solution ? captureText(format, solution.capture, solution.turns) : tourText(format, solution.tour, solution.steps)}\n`;
