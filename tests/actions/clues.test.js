import { expect, test } from "vitest";
import { open, run } from "./page.js";

/** The tour 0 3 6 9 / 11 8 1 4 / 2 5 10 7, as a puzzle that counts from 1. */
const PUZZLE = "#tour?size=3x4&start=0,0&clues=0,0,0;4,1,3;11,1,0&from=1";

test("Watch counts the tours, and says when there are more", () => {
  const count = (link) => Object.assign(open(link), { counts: true }).position.count;
  expect(count("#tour?size=5x5&start=0,0")).toEqual({ count: 304, exact: true });
  expect(count(PUZZLE)).toEqual({ count: 1, exact: true });
  expect(count("#tour?size=8x8&start=0,0").exact).toBe(false);
  expect(count("#tour?start=0,0")).toBeUndefined();
  expect(open("#tour?size=5x5&start=0,0").status).toMatch(/^25 squares/);
});

test("a puzzle in Play is exported as its clues, and marks no move that a clue forbids", () => {
  const page = open(`${PUZZLE}&mode=play`);
  expect(page.written("csv")).toBe("1,.,.,.\n12,.,.,5\n.,.,.,.\n");
  const texts = (clues) => open(`#tour?size=5x5&start=0,0&mode=play&onward=1&clues=${clues}`).texts;
  const moves = (clues) => texts(clues).filter((text) => text === "5").length;
  expect([moves("1,1,2"), moves("23,1,2")]).toEqual([2, 1]);
});

test("the ways that the moves leave add up to the count", () => {
  const page = Object.assign(open("#tour?size=5x5&start=0,0&mode=play&ways=1"), { counts: true });
  expect(page.texts.filter((text) => text === "152")).toHaveLength(2);
  const { moves } = run({
    name: "countWays",
    request: {
      problem: page.state.problem,
      squares: [
        [0, 0],
        [1, 2],
      ],
    },
  });
  expect(moves.reduce((sum, [, { count }]) => sum + count, 0)).toBe(152);
});

test("a puzzle shows its clues, is walked with the same verdicts, and stays in the link", () => {
  const page = open(`${PUZZLE}&mode=play`);
  expect(page.texts).toEqual(expect.arrayContaining(["5", "12"]));
  page.tap([2, 2]);
  expect(page.notice).toContain("not a knight move");
  page.tap([1, 2]);
  expect(page.link).toContain("clues=0,0,0;4,1,3;11,1,0&from=1&path=1,2");

  const early = open(`${PUZZLE}&mode=play&path=2,1;1,3`);
  expect(early.status).toContain("has been on (1, 3) too early");
  expect(early.position.prospect.sound).toBe(1);
});

test("clues that clash are marked, with an offer that works", () => {
  const page = open("#tour?size=5x5&clues=0,0,0;1,4,3");
  expect(page.status).toMatch(/^No tour: the clues clash.*needs 3 moves/);
  expect(page.position.marks).toEqual([
    [0, 0],
    [4, 3],
  ]);
  page.act({ type: "change", change: page.position.offer.problem });
  expect([page.status, page.state.problem.clues.length]).toEqual([expect.stringMatching(/^25 squares/), 1]);
});

test.each([
  ["a shape", ".xx.\nxxxx\nxxxx\n.xx.", "problem", ["problem"]],
  ["a shape with its start", "-10-\n0000\n0000\n-00-", "problem", ["problem"]],
  ["scattered numbers", ". . 6 .\n. . . 12\n. . . 1", "problem", []],
  ["a puzzle that begins as a walk", "1 0 0 0\n0 0 2 0\n0 0 11 0", "problem", ["tour"]],
  ["a stuck walk", "0 3 -1 -1\n-1 -1 1 4\n2 5 -1 -1", "tour", ["problem"]],
  ["a board that never left its start", "[[0,-1,-1,-1],[-1,-1,-1,-1],[-1,-1,-1,-1]]", "tour", ["problem"]],
  ["an answer to a problem", "m = 3, n = 4, r = 0, c = 0\n0 -1 6 -1\n-1 -1 -1 4\n-1 -1 -1 -1", "tour", []],
  ["a whole tour", "0 3 6 9\n11 8 1 4\n2 5 10 7", "tour", []],
])("%s opens as what it likeliest is", (_, text, first, others) => {
  const reading = run({ name: "readPasted", request: { text, purpose: "show" } });
  expect([reading.rows.map((row) => row.pasted), reading.others].map((list) => list.map(({ kind }) => kind))).toEqual([
    [first],
    others,
  ]);
});
