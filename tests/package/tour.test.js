import assert from "node:assert/strict";
import { test } from "node:test";
import { findTour, init, tourOfKnight } from "knightwork";
import { allSquares, assertTour, isLeap, seeded, tourExists } from "../oracle.js";

await init();

function assertAnswer(setup, exists) {
  const answer = findTour(setup);
  assert.equal(answer.status, exists ? "found" : "impossible", JSON.stringify(setup));
  if (exists) assertTour(setup, answer.steps);
  else assert.ok(answer.reason && answer.message && Array.isArray(answer.squares));
}

test("tourOfKnight answers every start up to 5 × 5", () => {
  for (const [rows, cols] of allSquares(5, 5).map(([row, col]) => [row + 1, col + 1])) {
    for (const start of allSquares(rows, cols)) {
      const solve = () => tourOfKnight(rows, cols, ...start);
      // 5 × 5 is slow to exhaust, and has a tour from each square of the corners' colour.
      const exists = rows * cols === 25 ? (start[0] + start[1]) % 2 === 0 : tourExists({ rows, cols, start });
      if (exists) assertTour({ rows, cols, start }, solve().flat());
      else assert.throws(solve, { code: "no-tour" });
    }
  }
});

test("tourOfKnight returns plain arrays, one a row", () => {
  assert.deepEqual(tourOfKnight(1, 1, 0, 0), [[0]]);
  assert.deepEqual(
    tourOfKnight(3, 4, 0, 0).map((row) => row.length),
    [4, 4, 4],
  );
});

test("findTour agrees with a search of every path", () => {
  const { below, between, sample } = seeded(2);
  for (let round = 0; round < 600; round++) {
    const [rows, cols] = [between(3, 4), between(3, 5)];
    const [first, last, ...blocked] = sample(allSquares(rows, cols), between(2, 6));
    const [start, end] = [first, last].map((square) => (below(3) ? undefined : square));
    const closed = below(4) === 0 && (!start || !end || isLeap(start, end));
    const setup = { rows, cols, start, end, closed, blocked };
    assertAnswer(setup, tourExists(setup));
  }
});

test("large boards have a tour between any light square and any dark one, and a closed tour", () => {
  const { between, sample } = seeded(3);
  for (let round = 0; round < 40; round++) {
    const [rows, cols] = sample([2 * between(4, 40), between(8, 80)], 2);
    const ofColour = (colour) => allSquares(rows, cols).filter(([row, col]) => (row + col) % 2 === colour);
    const [start, end] = [0, 1].flatMap((colour) => sample(ofColour(colour), 1));
    assertAnswer({ rows, cols, start, end }, true);
    assertAnswer({ rows, cols, start, closed: true }, true);
  }
});

test("the exceptions on three rows hold on long boards too", () => {
  for (const extra of [0, 1000]) {
    assertAnswer({ rows: 3, cols: 12 + extra, start: [1, 2], end: [0, 0] }, true);
    assertAnswer({ rows: 3, cols: 12 + extra, start: [1, 2], end: [0, 6] }, false);
    assertAnswer({ rows: 3, cols: 11 + extra, start: [0, 2], end: [2, 2] }, false);
    assertAnswer({ rows: 3, cols: 11 + extra, start: [0, 2], end: [1, 3] }, false);
  }
});

test("a proof has a code, a sentence and squares", () => {
  const { reason, message, squares } = findTour({ rows: 7, cols: 7, start: [0, 1] });
  assert.equal(reason, "colours");
  assert.match(message, /25 light squares and 24 dark/);
  assert.deepEqual(squares, [[0, 1]]);
});

test("the same seed gives the same tour, and another seed another", () => {
  for (const side of [8, 50]) {
    const tour = (seed) => findTour({ rows: side, cols: side, start: [0, 0], seed }).steps.join();
    assert.equal(tour(7), tour(7));
    assert.equal(tour(undefined), tour(0));
    assert.equal(new Set([0, 1, 2, -1, 2 ** 32].map(tour)).size, 5);
  }
});

test("steps belong to the caller, and outlive the growth of the module's memory", () => {
  const setup = { rows: 8, cols: 8 };
  const { steps } = findTour(setup);
  findTour({ rows: 1000, cols: 1000 });
  assert.ok(steps instanceof Int32Array);
  assertTour(setup, steps);
});
