// The tour's actions, and what the screen then says.
import { describe, expect, test } from "vitest";
import { ORDERS } from "../../common/leaps.ts";
import { tour } from "../../www/puzzles/tour/index.ts";
import { onDrawing, withShape } from "../../www/puzzles/tour/opening.ts";
import { open, run } from "./page.js";

const STUCK = "#tour?size=6x6&start=0,0&mode=play&path=2,1;4,0;5,2;4,4;2,5;0,4;1,2;2,0;3,2;2,4;4,3;5,5;3,4;1,5";

describe("walking", () => {
  test("the prompt says that a tour must close", () => {
    expect(open("#tour?size=6x6&start=0,0&mode=play&closed=1").screen.prompt).toContain("End one move from the start");
    expect(open("#tour?size=6x6&start=0,0&mode=play").screen.prompt).not.toContain("End one move");
  });

  test("the verdict, the hint and the buttons are about the step on screen", () => {
    const back = () => {
      const page = open(STUCK);
      expect(page.status).toContain("Cannot be finished");
      page.tap([4, 4]);
      expect(page.status).toBe("5 of 36: This tour can still be finished.");
      return page;
    };
    const hinted = back();
    const shortened = back();
    const finished = back();
    hinted.act({ type: "hint" });
    hinted.tap(hinted.position.hint);
    hinted.rest(5);
    expect(hinted.status).toBe("6 of 36: This tour can still be finished.");
    shortened.act({ type: "take-back" });
    expect([shortened.status, shortened.notice]).toEqual([
      expect.stringMatching(/^4 of 36/),
      "That dropped your next 10 moves.",
    ]);
    finished.act({ type: "finish" });
    finished.rest();
    expect(finished.status).toContain("Tour complete: Your first 5 squares");
    expect(finished.screen.prompt).not.toContain("marked square");
  });

  test("retracing the walk loses none of it", () => {
    const page = open(`${STUCK}&step=3`);
    page.tap([4, 4]);
    expect([page.position.step, page.canUndo]).toEqual([4, false]);
  });

  test.each([
    ["size=5x5&start=2,2&path=0,1;1,3;2,1;3,3;1,2;0,0", "stuck on (0, 0)", [0, 0]],
    ["size=6x6&start=0,0&closed=1&path=2,1;4,2;3,4;2,2;4,3;3,1", "(5, 5) is cut off", [5, 5]],
    ["size=7x7&start=0,1&path=2,2;4,3", "25 light squares and 24 dark", [0, 1]],
  ])("%s is explained, and the square at fault is marked", (query, reason, square) => {
    const page = open(`#tour?${query}&mode=play`);
    expect([page.status, page.position.marks]).toEqual([expect.stringContaining(reason), [square]]);
  });

  test("a start with no tour gets the offer that Watch has, and a click chooses another", () => {
    const page = open("#tour?size=7x7&start=0,1&mode=play");
    expect([page.position.offer.change.kind, page.screen.prompt]).toEqual([
      "start-at",
      "Visit every square once. Click one to start there.",
    ]);
    page.tap([2, 2]);
    expect(page.status).toContain("1 of 49");
  });

  test("Play opens on a level and Explain on a small board, and Watch gets the large one back, unless it is the user's own", () => {
    const page = open("#tour?start=0,0");
    page.mode("play");
    expect([page.status, page.notice]).toEqual(["Level 1: 1 of 2 squares", undefined]);
    page.mode("explain");
    expect(page.link).toBe("#tour?size=8x8&start=0,0&mode=explain");
    page.mode("watch");
    expect(page.link).toBe("#tour?start=0,0");
    page.mode("explain");
    expect(page.link).toBe("#tour?size=8x8&start=0,0&mode=explain");
    page.mode("watch");
    page.mode("explain");
    page.accept();
    expect(page.link).toBe("#tour?start=0,0&mode=explain");
    const chosen = open("#tour?size=20x20&start=0,0");
    chosen.mode("play");
    expect(chosen.status).toContain("1 of 400");
    const started = open("#tour?start=7,7");
    started.mode("play");
    expect(started.link).toBe("#tour?start=7,7&mode=play");
  });

  test("a click on the same start keeps the walk, and another start says that it ends it", () => {
    const page = open(STUCK);
    page.mode("watch");
    page.tap([0, 0]);
    page.tap([0, 0]);
    expect(page.state.play.path).toHaveLength(14);
    page.tap([3, 3]);
    expect([page.state.play.path, page.notice]).toEqual([[], expect.stringContaining("ended the walk")]);
  });
});

describe("watching", () => {
  test("the knight that is seen is dragged as the start", () => {
    const page = open("#tour?size=8x8&start=0,0&step=20");
    page.drag(page.position.picture.knight(20), [3, 4]);
    expect(page.link).toBe("#tour?size=8x8&start=3,4");
  });

  test("each tool acts on the square, wherever the replay has taken the knight", () => {
    const links = ["start", "end", "block"].map((tool) => {
      const page = open("#tour?size=8x8&start=0,0&step=21");
      const square = page.position.picture.knight(21);
      page.tool(tool);
      page.tap(square);
      return page.link.replace(String(square), "HERE");
    });
    expect(links).toEqual(
      ["start=HERE", "start=0,0&end=HERE", "start=0,0&blocked=HERE"].map((it) => `#tour?size=8x8&${it}`),
    );
  });

  test("a symmetry closes the tour only while it lasts", () => {
    for (const closed of [false, true]) {
      const page = open(`#tour?size=6x6${closed ? "&closed=1" : ""}`);
      page.act({ type: "symmetry", symmetry: "quarter" });
      expect(page.status).toContain("A closed tour");
      page.act({ type: "symmetry", symmetry: undefined });
      expect(page.state.problem.closed).toBe(closed);
    }
  });

  test("a size that rules a symmetry out ends it, and with it the need to close", () => {
    const page = open("#tour?size=6x6&start=0,0");
    page.act({ type: "symmetry", symmetry: "quarter" });
    page.act({ type: "resize", size: { rows: 5, cols: 5 } });
    expect([page.status, page.notice]).toEqual(["25 squares: A tour from (0, 0).", "The tour is no longer symmetric."]);
  });

  test("a new style or seed stays whole until Play is pressed, and so does undoing it", () => {
    const page = open("#tour?size=20x20&step=399");
    for (const act of [
      () => page.act({ type: "style", style: "straight" }),
      () => page.act({ type: "reseed" }),
      page.undo,
    ]) {
      act();
      expect(page.position).toMatchObject({ motion: "resting", step: 399 });
    }
  });

  test("a shape keeps the style, Closed and a start that lies on it", () => {
    const { state } = open("#tour?size=20x20&start=3,3&closed=1&style=straight");
    const shaped = (blocked) =>
      withShape(state, run({ name: "fitDrawing", request: onDrawing(state.problem, { rows: 9, cols: 9, blocked }) }));
    expect(shaped([[0, 0]]).state.problem).toMatchObject({ rows: 9, start: [3, 3], closed: true, style: "straight" });
    expect(shaped([[3, 3]]).notice.undoable, "a start that is lost").toBe(true);
  });

  test("a table of moves opens the lab on the user's own board", () => {
    const { state } = open("#tour?size=8x8&start=0,1");
    const { problem, view } = tour.open({ kind: "moves", moves: ORDERS.published }, state);
    expect([problem, view.mode, view.moves]).toEqual([state.problem, "explain", ORDERS.published]);
  });

  test("another tour is another, even where a style leaves no choice", () => {
    const page = open("#tour?size=5x5&start=0,0&style=spiral");
    const before = page.written("csv");
    const { seed, style } = run({ name: "anotherTour", request: page.state.problem });
    page.act({ type: "reseed", change: { seed, style: style ?? "any" } });
    expect(page.written("csv")).not.toBe(before);
    expect(run({ name: "anotherTour", request: open("#tour?size=1x1").state.problem })).toBeUndefined();
  });

  test("a small board opens on numbers and a large one on the line, and either can have the other", () => {
    const hasNumbers = (query) => open(`#tour?start=0,0&step=40&${query}`).texts.includes("37");
    const queries = ["size=8x8", "size=8x8&look=line", "size=20x20", "size=20x20&look=numbers"];
    expect(queries.map(hasNumbers)).toEqual([true, false, false, true]);
  });

  test("shading leaves the tour on the timeline", () => {
    const { steps, ends } = open("#tour?size=5x5&start=0,0&end=4,4&shade=1").position;
    expect([steps, ends.found > 0]).toEqual([24, true]);
  });

  test.each([0, 24])("a link opens at step %i, where it was made", (step) => {
    const page = open("#tour?size=5x5&start=0,0");
    page.rest(step);
    expect(open(page.link).position).toMatchObject({ step, playing: false });
  });

  test("a link holds a tour as it was read, and a broken one is refused", () => {
    const grid = '{"grid":{"cells":[4,1,6,7,-1,3,2,5,8],"first":1}}';
    const rest = '"blocked":[],"asked":{"closed":false,"fromZero":false}';
    const assumed = '"assumed":{"sign":"dot","squares":[[1,1]],"blocked":true}';
    const pasted = (rows) =>
      open(`#tour?tour={"rows":${rows},"cols":3,"steps":${grid},${rest},${assumed}}`).position.pasted;
    expect(pasted(3)).toMatchObject({ status: "read", base: 1, sound: 8, fault: undefined });
    expect(pasted(4).status).toBe("damaged");
  });

  test("a link holds a list of moves, with the problem that it answers", () => {
    const list = '{"list":{"squares":[[0,0],[1,2],[2,0]],"origin":0}}';
    const asked = '{"size":[3,4],"start":[2,0],"end":[1,0],"closed":false,"fromZero":true}';
    const { pasted } = open(
      `#tour?tour={"rows":3,"cols":4,"steps":${list},"blocked":[[1,1]],"asked":${asked}}`,
    ).position;
    expect(pasted).toMatchObject({ status: "read", problem: { rows: 3, cols: 4, blocked: [[1, 1]] } });
    expect(pasted.numbering.length).toBe(3);
  });

  test("a board that needs no joining has no joining lesson, and is still drawn", () => {
    const { cardAt, steps } = open("#tour?size=1x1&mode=explain&view=joining").position;
    expect([cardAt, steps]).toEqual([undefined, 0]);
  });

  test("a pasted tour is shown on its own board", () => {
    expect(open("#tour?pasted=[[0,3,6,9],[11,8,1,4],[2,5,10,7]]").position.board).toMatchObject({ rows: 3, cols: 4 });
  });

  test.each(["size=4x8", "size=6x6&blocked=0,0", "size=3x7"])("Random on %s picks a start that has a tour", (query) => {
    const page = open(`#tour?${query}`);
    for (let seed = 0; seed < 20; seed++) {
      page.act({ type: "random", ...run(tour.random(page.state.problem, seed)) });
      expect(page.status).toContain("A tour from");
    }
  });
});

describe("text", () => {
  test("a lesson exports the tour that it shows", () => {
    const page = open("#tour?size=6x6&start=0,0&mode=explain");
    page.rest();
    const { picture, steps } = page.position;
    expect(JSON.parse(page.written("json")).path).toEqual(picture.walk(steps));
    expect(picture.walk(steps)).toHaveLength(36);
  });

  test("half a walk exports as far as the step on screen", () => {
    expect(JSON.parse(open(`${STUCK}&step=2`).written("json")).path.join(" ")).toBe("0,0 2,1 4,0");
  });

  test.each([
    ["size=7x7&start=0,1", "has no tour"],
    ["size=6x6&mode=play", "has not begun"],
    ["size=12x12&mode=explain&view=joining", "not one tour yet"],
  ])("%s says why there is nothing to export", (query, cause) => {
    expect(open(`#tour?${query}`).written("csv")).toContain(cause);
  });
});

test("the searches give their tie rule, and say when the end is kept for last", () => {
  const said = (link) => open(`${link}&mode=explain`).screen.narration;
  expect(said("#tour?size=5x5&start=0,0")).toContain("in a tie the first in the order");
  expect(said("#tour?size=5x5&start=0,0&end=2,2&view=fixed&step=21")).toContain("the end, (2, 2), is kept for last");
  expect(open("#tour?size=6x6&mode=explain&view=joining&step=999").texts).toContain("35");
});
