// Where a close-up goes, on random small games all over the board.
import { expect, test } from "vitest";
import { layOut } from "../../www/board/close-up-layout.ts";
import { centreOf, gapBetween, gapTo, opacityNear } from "../../www/board/geometry.ts";
import { passageAt, passagesOf } from "../../www/board/passages.ts";
import { allSquares, seeded } from "../oracle.js";
import { OPENING, open } from "./page.js";

const MARGINS = [20, 8, 8, 24];
const VIEWS = [
  { width: 720, height: 550, x: 107, y: 20, cell: 10.44, margins: MARGINS },
  { width: 600, height: 620, x: 24, y: 32, cell: 11.36, margins: MARGINS },
  { width: 1200, height: 980, x: 132, y: 20, cell: 19.04, margins: MARGINS },
];

test("a small game is shown whole, at least half as large again, and clear of its frame and of the pointer", () => {
  const { below, between, sample } = seeded(1);
  for (let round = 0; round < 300; round++) {
    const top = below(44);
    const left = below(44);
    const squares = sample(allSquares(6, 6), between(2, 5)).map(([row, col]) => [top + row, left + col]);
    const { position } = open(`#capture?knight=${squares[0]}&pawns=${squares.slice(1).join(";")}`);
    const view = VIEWS[round % VIEWS.length];
    const pointer = centreOf(view, squares.at(-1));
    const route = position.routes.flat();
    const layout = layOut(view, position.board, passageAt(position, view).squares, route, pointer);
    const story = `${squares.join(";")} at ${view.cell}`;
    expect(layout.view.cell, story).toBeGreaterThan(1.5 * view.cell);
    expect([gapBetween(layout.panel, layout.frame) > 0, opacityNear(layout.panel, pointer)], story).toEqual([true, 1]);
    const panel = { ...layout.panel, left: 0, top: 0 };
    expect(
      route.filter((square) => gapTo(panel, centreOf(layout.view, square)) > 0),
      story,
    ).toEqual([]);
  }
});

test("a game that fills the board has no close-up, but for the turns that it spends in a huddle", () => {
  expect(passagesOf(open(OPENING).position, VIEWS[0])).toEqual([]);
  const { position } = open("#capture?knight=0,2&pawns=1,1;2,2;3,3;45,45");
  const [passage, ...others] = passagesOf(position, VIEWS[0]);
  expect([passage.from, passage.to, others]).toEqual([position.beats[2], position.steps, []]);
});
