// Tours of full rectangles.
import assert from "node:assert/strict";
import { findTour } from "knightwork";
import { allSquares, seeded } from "../../tests/oracle.js";
import { alone, figure, milliseconds, race, report } from "./measure.js";
import { warnsdorff } from "./warnsdorff.js";

const solve = (setup) => assert.equal(findTour(setup).status, "found");

/** A square board with ends far apart, of the colours that its side calls for. */
function withEnds(side) {
  const near = Math.floor(side / 3);
  return { rows: side, cols: side, start: [near, near], end: [2 * near, 2 * near + 1 - (side % 2)] };
}

export function starts() {
  const squares = allSquares(50, 50);
  const [ours, baseline] = race(
    2,
    () => squares.forEach((start) => solve({ rows: 50, cols: 50, start })),
    () => squares.forEach(() => warnsdorff(50)),
  );
  report(
    "All 2,500 starts of 50×50",
    `${figure(ours)} ms`,
    `2,500 Warnsdorff passes ${figure(baseline)} ms`,
    `${figure(baseline / ours)} times as fast`,
  );
}

export function large() {
  let visited;
  const [ours, baseline] = race(
    5,
    () => solve(withEnds(2000)),
    () => (visited = warnsdorff(2000)),
  );
  assert.ok(visited > 0.99 * 2000 ** 2, "a pass that is stranded early is no baseline");
  report(
    "2000×2000, both ends",
    `${figure(ours)} ms`,
    `one Warnsdorff pass ${figure(baseline)} ms`,
    `${figure(baseline / ours)} times as fast`,
  );
}

export function scaling() {
  for (const side of [400, 1265, 4000, 4096]) {
    const { peak, growth } = alone("findTour", withEnds(side));
    const [ms] = race(3, () => solve(withEnds(side)));
    const perSquare = `${figure((ms * 1e6) / side ** 2)} ns and ${figure(growth / side ** 2)} bytes a square`;
    report(`${side}×${side}, both ends`, `${figure(ms)} ms`, perSquare, `peak ${figure(peak / 1e6)} MB`);
  }
}

/** The hard pairs have their ends close together or near a short edge, so most are drawn there. */
export function narrow() {
  const { below, sample } = seeded(1);
  for (const width of [3, 4, 5]) {
    const runs = Array.from({ length: 500 }, () => {
      const length = 4095 + below(2);
      const offset = below(2) * below(length - 8);
      const [start, end] = sample(allSquares(width, 8), 2).map(([row, col]) => [row, col + offset]);
      if (below(4) === 0) end[1] = length - 1 - end[1];
      const setup = { rows: width, cols: length, start, end };
      return { setup, ms: milliseconds(() => assert.notEqual(findTour(setup).status, "undecided")) };
    });
    const { setup, ms } = runs.reduce((slowest, run) => (run.ms > slowest.ms ? run : slowest));
    report(`${width} wide, slowest of ${runs.length} pairs`, `${figure(ms)} ms`, JSON.stringify(setup));
  }
}
