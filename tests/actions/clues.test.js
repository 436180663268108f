// Counts of tours, and puzzles with clues.
import { expect, test } from "vitest";
import { sentences } from "../../common/words/format.ts";
import { loadWords } from "../../common/words/index.ts";
import { open, run } from "./page.js";

/** The tour 0 3 6 9 / 11 8 1 4 / 2 5 10 7, as a puzzle that counts from 1. */
const PUZZLE = "#tour?size=3x4&start=0,0&clues=0,0,0;4,1,3;11,1,0&from=1";

test("Watch says how many tours there are, as far as that is known", async () => {
  const english = await loadWords("en");
  const said = (link) => {
    const { count, boardCount, place, board } = Object.assign(open(link), { counts: true }).position;
    const from = board.clues.length ? "clues" : board.start ? "start" : "board";
    const parts = count && [
      english.counts.tours(count, from, place?.nth),
      boardCount && english.counts.wholeBoard(boardCount),
    ];
    return parts && sentences(...parts).replaceAll("\u00a0", " ");
  };
  expect(said("#tour?size=5x5&start=0,0&nth=17")).toBe("17 of 304 tours from here.");
  expect(said(PUZZLE)).toBe("The only tour with these clues.");
  expect(said("#tour?size=6x6&closed=1")).toBe(
    "One of 9,862 loops on this board. Counting each start and direction, that is 710,064 tours.",
  );
  expect(said("#tour?size=8x8&start=0,0")).toMatch(
    /^One of about .* from here\. The whole board has about 2 × 10¹⁶\.$/,
  );
  expect(said("#tour?size=3x2000")).toBe("One of about 3.4 × 10¹⁰⁷⁴ tours of this board.");
  expect(said("#tour?start=0,0")).toBeUndefined();
});

test("a list of few tours goes through each once, and an edit leaves it", () => {
  const page = Object.assign(open("#tour?size=5x6&closed=1"), { counts: true });
  const lines = new Set();
  for (let nth = 1; nth <= 8; nth++) {
    page.act({ type: "reseed", change: { nth } });
    expect(open(page.link).position.numbering).toEqual(page.position.numbering);
    expect(page.position.place).toEqual({ nth, total: 8 });
    lines.add(String(page.position.numbering.steps));
  }
  expect(lines.size).toBe(8);
  page.act({ type: "closed", closed: false });
  expect(page.link).not.toContain("nth");
});

test("a stray click or a new size leaves a puzzle whole", () => {
  for (const action of [
    { type: "tap", square: [2, 2] },
    { type: "resize", size: { rows: 5, cols: 5 } },
  ]) {
    const page = open(PUZZLE);
    page.act(action);
    expect([page.link, page.notice]).toEqual([PUZZLE, expect.stringContaining("would spoil the puzzle")]);
    page.accept();
    expect(page.link).toBe("#tour?size=3x4&start=0,0");
  }
});

test("a new puzzle says so if it is on another board", () => {
  const { problem } = open(PUZZLE).state;
  const notices = ["3x4", "20x20"].map((size) => {
    const page = open(`#tour?size=${size}&start=0,0&mode=play`);
    page.act({ type: "puzzle", problem });
    return page.notice;
  });
  expect(notices).toEqual([expect.stringMatching(/^Visit every/), expect.stringContaining("this one is on 3 × 4")]);
});

test("Watch shows a puzzle and exports its clues, until the solution is asked for", () => {
  const page = open(PUZZLE);
  expect([page.position.steps, page.texts.includes("7")]).toEqual([0, false]);
  expect(page.written("csv")).toBe("1,.,.,.\n12,.,.,5\n.,.,.,.\n");
  page.act({ type: "reveal" });
  expect([page.position.step, page.texts.includes("7")]).toEqual([11, true]);
  expect(open(page.link).texts).toEqual(page.texts);
  page.act({ type: "puzzle", problem: open("#tour?size=3x4&clues=0,0,0;5,2,1").state.problem });
  expect(page.position.steps, "the next puzzle keeps its own back").toBe(0);
});

test("a link that rests on a step of the solution shows it", () => {
  expect(open(`${PUZZLE}&step=11`).texts).toContain("7");
});

test("a finished puzzle has one count, and is exported whole with the numbers on screen", () => {
  const page = open(`${PUZZLE}&mode=play&path=1,2;2,0;0,1;1,3;2,1;0,2;2,3;1,1;0,3;2,2;1,0`);
  expect(page.written("csv")).toBe("1,4,7,10\n12,9,2,5\n3,6,11,8\n");
  expect([page.position.base, page.texts]).toEqual([1, expect.arrayContaining(["Step 12: (1, 0)"])]);
});

test("a closed puzzle's text says that it is closed", () => {
  const text = open("#tour?size=6x6&closed=1&start=0,0&clues=0,0,0;3,2,5&from=1&mode=play").written("csv");
  const [{ pasted }] = run({ name: "readPasted", request: { text, purpose: "show" } }).rows;
  expect(pasted.problem).toMatchObject({ closed: true, clues: [{ step: 0 }, { step: 3, square: [2, 5] }] });
});

test("a puzzle in Play is exported as its clues, and marks no move that a clue forbids", () => {
  const page = open(`${PUZZLE}&mode=play`);
  expect(page.written("csv")).toBe("1,.,.,.\n12,.,.,5\n.,.,.,.\n");
  const texts = (clues) => open(`#tour?size=5x5&start=0,0&mode=play&onward=1&clues=${clues}`).texts;
  const moves = (clues) => texts(clues).filter((text) => text === "5").length;
  expect([moves("24,4,4"), moves("1,1,2"), moves("23,1,2")]).toEqual([2, 1, 1]);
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
  expect(moves.reduce((sum, [, { digits }]) => sum + Number(digits), 0)).toBe(152);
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
  page.act({ type: "take-offer" });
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
