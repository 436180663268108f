// The keyboard's way onto the board: arrows move a cursor, and Enter clicks its square.
import type { Square } from "../../lib/types.ts";
import { announce } from "../announce.ts";
import type { Screen } from "../screens/screen.ts";
import { isLeap, same, walked } from "../state.ts";
import { store } from "../store.ts";
import { timeline } from "../timeline.ts";
import { place } from "../words.ts";
import { camera, canvas } from "./camera.ts";
import { stage } from "./stage.ts";

const ARROWS: Record<string, Square> = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
let cursor: Square = [0, 0];

function contents(square: Square): string {
  const { state } = store;
  const has = (squares: (Square | undefined)[]): boolean => squares.some((other) => same(other, square));
  if (state.puzzle === "capture")
    return has([state.capture.knight]) ? "the knight’s start" : has(state.capture.pawns) ? "pawn" : "empty";
  const { start, end, blocked } = state.tour;
  if (has(blocked)) return "blocked";
  if (has([start, end])) return has([start]) ? "start" : "end";
  if (state.mode !== "play") return "open";
  const knight = stage.show?.knight(timeline.step);
  return has(walked(state)) ? "visited" : knight && isLeap(knight, square) ? "a knight move away" : "open";
}

const within = (line: number, side: number): number => Math.max(0, Math.min(line, side - 1));

function moveTo([row, col]: Square): void {
  const { rows, cols } = store.state[store.state.puzzle];
  cursor = [within(row, rows), within(col, cols)];
  camera.reveal(cursor);
  stage.point(cursor);
  announce(() => `${place(cursor)}, ${contents(cursor)}`);
}

export function wireCursor(screen: () => Screen): void {
  canvas.addEventListener("focus", () => {
    const { puzzle, capture, tour } = store.state;
    if (canvas.matches(":focus-visible")) moveTo(puzzle === "capture" ? capture.knight : (tour.start ?? [0, 0]));
  });
  canvas.addEventListener("blur", () => stage.point(undefined));
  canvas.addEventListener("keydown", (event) => {
    const { rows, cols } = store.state[store.state.puzzle];
    const stride = event.shiftKey ? Math.max(5, Math.round(Math.max(rows, cols) / 50)) : 1;
    const arrow = event.altKey ? undefined : ARROWS[event.key];
    if (arrow) moveTo([cursor[0] + arrow[0] * stride, cursor[1] + arrow[1] * stride]);
    else if (event.key === "Enter") {
      moveTo(cursor);
      screen().tap?.(cursor);
    } else if (event.key === "Escape") canvas.blur();
    else return;
    event.preventDefault();
  });
}
