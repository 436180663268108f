import { describe, expect, test } from "vitest";
import { OPENING, open } from "./desk.js";

const DIAGONAL = "#capture?knight=0,2&pawns=1,1;2,2;3,3";
const knightOf = ({ position }) => position.picture.knight(position.step);

describe("editing", () => {
  test.each([0, 1, 2, 5, 8])("the knight that is seen at step %i is the one that moves", (step) => {
    const [dragged, lifted] = [open(`${DIAGONAL}&step=${step}`), open(`${DIAGONAL}&step=${step}`)];
    dragged.drag(knightOf(dragged), [5, 5]);
    lifted.tap(knightOf(lifted));
    expect(lifted.screen.prompt).toContain("square for the knight");
    lifted.tap([5, 5]);
    for (const desk of [dragged, lifted]) expect(desk.link).toBe("#capture?knight=5,5&pawns=1,1;2,2;3,3");
  });

  test("a lifted knight is put down by undo, by the timeline and by a second click", () => {
    for (const interrupt of [(desk) => desk.undo(), (desk) => desk.rest(0), (desk) => desk.tap([9, 9])]) {
      const desk = open(DIAGONAL);
      desk.tap([0, 2]);
      desk.tap([9, 9]);
      desk.tap([9, 9]);
      interrupt(desk);
      desk.tap([7, 7]);
      expect(desk.state.problem.pawns).toHaveLength(4);
    }
  });

  test("a drop on another piece says why it is refused", () => {
    const desk = open(DIAGONAL);
    desk.drag([1, 1], [2, 2]);
    expect([desk.notice, desk.canUndo]).toEqual([expect.stringContaining("a piece on (2, 2) already"), false]);
  });

  test("only an edit that changes something ends the game, and it says so", () => {
    const desk = open(`${DIAGONAL}&taken=1`);
    desk.drag([1, 1], [7, 7], [1, 1]);
    desk.act({ type: "resize", size: { rows: 50, cols: 50 } });
    expect([desk.state.play.taken, desk.canUndo]).toEqual([[1], false]);
    desk.drag([1, 1], [7, 7]);
    expect([desk.state.play.taken, desk.notice]).toEqual([[], expect.stringContaining("ended the game")]);
    desk.undo();
    expect(desk.link).toBe(`${DIAGONAL}&taken=1`);
  });

  test("a smaller board asks before it drops a pawn", () => {
    const desk = open(DIAGONAL);
    desk.act({ type: "resize", size: { rows: 3, cols: 50 } });
    expect(desk.link).toBe(DIAGONAL);
    desk.accept();
    expect(desk.link).toBe("#capture?knight=0,2&pawns=1,1;2,2&size=3x50");
  });

  test("an overlay that is turned on after the replay has a turn to show", () => {
    const desk = open(`${DIAGONAL}&step=8`);
    desk.act({ type: "overlay", overlay: "values", on: true });
    expect(desk.texts).toContain("8 best");
  });

  test("a shrunken case does not call the mistake's total the user's answer", () => {
    const desk = open("#capture?knight=0,0&pawns=6,9;2,8;0,10&answer=15");
    const { pawns, total } = desk.position.suspects.find(({ smaller }) => smaller).smaller;
    desk.act({ type: "shrink", pawns, answer: total });
    expect(open(desk.link).state.play).toMatchObject({ answer: total, supposed: true });
  });
});

describe("playing", () => {
  /** The total that the game comes to with best play from here. */
  const outlook = ({ state }) => {
    const { position } = open(`${OPENING}&mode=play&computer=both&taken=${state.play.taken}`);
    return position.steps;
  };

  test("at every step, a click on a labelled pawn gives the total on its label", () => {
    const link = `${OPENING}&mode=play&values=1&taken=1`;
    for (let step = 0; step <= open(link).position.steps; step++) {
      const { position, texts } = open(`${link}&step=${step}`);
      position.choices.totals.forEach((total, pawn) => {
        if (total === undefined) return;
        expect(texts.map(parseFloat)).toContain(total);
        const desk = open(`${link}&step=${step}`);
        desk.tap(position.state.problem.pawns[pawn]);
        expect(outlook(desk), `pawn ${pawn} at step ${step}`).toBe(total);
      });
    }
  });

  test("a click in the middle of a route carries the game on", () => {
    const desk = open(`${OPENING}&mode=play`);
    desk.tap([5, 31]);
    desk.rest(3);
    expect(desk.status).toContain("Alice takes (5, 31)");
    desk.tap([13, 44]);
    expect(desk.notice).toBe("Bob takes (13, 44) before your next turn.");
    desk.tap([43, 14]);
    expect(desk.state.play.taken).toEqual([1, 2, 6]);
    expect(open(desk.link).position.over, "a reload opens at the latest turn").toBe(4);
  });

  test("a choice at an earlier turn says that it replaces the line", () => {
    const desk = open(`${OPENING}&mode=play&taken=1,2,6&step=0`);
    desk.tap([5, 31]);
    expect(desk.canUndo, "the same choice only plays on").toBe(false);
    desk.rest(0);
    desk.tap([6, 9]);
    expect([desk.state.play.taken, desk.notice]).toEqual([[0], expect.stringContaining("from turn 1")]);
  });

  test("the headline is that of the moment", () => {
    const desk = open(`${DIAGONAL}&mode=play&computer=both`);
    const headlines = [0, 1, 2, 8].map((step) => (desk.rest(step), desk.screen.status.headline));
    expect(headlines).toEqual(["Alice to choose", "Alice takes (2, 2)", "Bob to choose", "Final total 8"]);
  });

  test("the colours give the totals from the turn on screen", () => {
    const [before, after] = ["", "&taken=5"].map((taken) => open(`${OPENING}&mode=play&heat=1${taken}`));
    const legend = ({ texts }) => texts.find((text) => text.startsWith("Total from"));
    expect(legend(after)).not.toBe(legend(before));
  });

  test("a worse choice names the better pawn, even if the game is then over", () => {
    const desk = open("#capture?knight=0,0&pawns=1,2;2,4&mode=play");
    desk.tap([1, 2]);
    desk.rest();
    expect(desk.status).toContain("(2, 4) was best");
  });

  test("a click while the solver works is not dropped in silence", () => {
    const desk = open(`${DIAGONAL}&mode=play`);
    desk.solving = true;
    desk.tap([1, 1]);
    expect(desk.notice).toContain("still at work");
  });

  test("undo keeps the mode, and says where its change shows", () => {
    const desk = open(`${DIAGONAL}&mode=play`);
    desk.tap([1, 1]);
    desk.mode("watch");
    desk.undo();
    expect([desk.link, desk.notice]).toEqual([DIAGONAL, expect.stringContaining("made in Play")]);
    desk.redo();
    expect(desk.link).toBe(`${DIAGONAL}&taken=0`);
  });

  test("with no pawns, nothing asks for a click on one", () => {
    expect(open("#capture?mode=play").screen.prompt).toBeUndefined();
  });
});

test("a lesson keeps its step through an undone click and a look at another lesson", () => {
  const link = `${DIAGONAL}&view=table&mode=explain&step=4`;
  const desk = open(link);
  desk.tap([7, 7]);
  desk.undo();
  expect(desk.link).toBe(link);
  for (const lesson of ["recursion", "table"]) desk.act({ type: "look", view: { lesson } });
  expect(desk.link).toBe(link);
});

test("a lesson says which piece the board's edge keeps away", () => {
  const { narration } = open("#capture?knight=1,1&pawns=0,0;2,2;7,4;3,6&size=8x8&mode=explain&step=4").screen;
  expect(narration).toMatch(/reaches the knight’s start and P1.* edge, the start would be at 2\.$/);
});
