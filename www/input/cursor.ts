// The keyboard's way onto the board: arrows move a cursor, and Enter clicks its square.
import type { Square } from "#page";
import type { App } from "../wiring/app.ts";
import { announce } from "../components/announcer.ts";
import { place } from "../../common/words/format.ts";

const ARROWS: Record<string, Square> = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const clampToSide = (line: number, side: number): number => Math.max(0, Math.min(line, side - 1));

export function wireCursor({ store, camera, stage, settings }: App): void {
  const { canvas } = stage;
  let cursor: Square = [0, 0];

  function moveTo([row, col]: Square): void {
    const { rows, cols } = store.position.board;
    cursor = [clampToSide(row, rows), clampToSide(col, cols)];
    camera.reveal(cursor);
    stage.aimAt({ square: cursor });
    announce(() => {
      const contents = store.session.puzzle.describe(store.position, cursor, settings.words);
      return `${place(cursor)}, ${contents}`;
    });
  }

  canvas.addEventListener("focus", () => {
    const { picture, step } = store.position;
    if (canvas.matches(":focus-visible")) moveTo(picture.knight(step) ?? [0, 0]);
  });
  canvas.addEventListener("blur", () => stage.aimAt());
  canvas.addEventListener("keydown", (event) => {
    const { rows, cols } = store.position.board;
    const stride = event.shiftKey ? Math.max(5, Math.round(Math.max(rows, cols) / 50)) : 1;
    const arrow = event.altKey ? undefined : ARROWS[event.key];
    if (arrow) moveTo([cursor[0] + arrow[0] * stride, cursor[1] + arrow[1] * stride]);
    else if (event.key === "Enter") {
      moveTo(cursor);
      store.dispatch({ type: "tap", square: cursor });
    } else return;
    event.preventDefault();
  });
}
