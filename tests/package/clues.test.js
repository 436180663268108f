import assert from "node:assert/strict";
import { test } from "node:test";
import { countTours, findTour, init, listTours, makePuzzle, readTourProblem } from "knightwork";

await init();

test("a puzzle's clues leave one tour, which keeps them", () => {
  const clues = makePuzzle({ rows: 6, cols: 6, seed: 4 });
  assert.deepEqual(countTours({ rows: 6, cols: 6, clues }), { count: 1, exact: true, digits: "1" });
  const { steps } = findTour({ rows: 6, cols: 6, clues, style: "spiral" });
  for (const { step, square } of clues) assert.equal(steps[6 * square[0] + square[1]], step);
  assert.notDeepEqual(makePuzzle({ rows: 6, cols: 6, seed: 5 }), clues);
});

test("a list holds up to a thousand tours, unless it is told otherwise", () => {
  const sizes = [undefined, 3, Infinity].map(
    (atMost) => new Set(listTours({ rows: 5, cols: 5 }, atMost).map(String)).size,
  );
  assert.deepEqual(sizes, [1000, 3, 1728]);
});

test("a count stops where it is told to", () => {
  const count = (atMost) => countTours({ rows: 3, cols: 4 }, atMost);
  assert.deepEqual([0, 5, 17, Infinity].map(count), [
    { count: 0, exact: false },
    { count: 5, exact: false },
    { count: 16, exact: true, digits: "16" },
    { count: 16, exact: true, digits: "16" },
  ]);
});

test("a grid of clues is fit to pass to findTour", () => {
  const setup = readTourProblem("1 . . .\n12 . . 5\n. . . .");
  assert.deepEqual([...findTour(setup).steps], [0, 3, 6, 9, 11, 8, 1, 4, 2, 5, 10, 7]);
});

test("bad clues and limits are named", () => {
  const tour = (clues) => () => findTour({ rows: 5, cols: 5, clues });
  for (const [call, code, message] of [
    [tour([[0, 0]]), "bad-argument", /clues\[0\] must be an object/],
    [tour([{ step: -1, square: [0, 0] }]), "bad-argument", /clues\[0\]\.step must be 0 or more/],
    [tour([{ step: 2 ** 40, square: [0, 0] }]), "bad-argument", /has no step/],
    [tour([{ step: 1 }]), "bad-argument", /clues\[0\]\.square/],
    [() => countTours({ rows: 5, cols: 5 }, 1.5), "bad-argument", /atMost/],
    [() => makePuzzle({ rows: 50, cols: 50 }), "too-large", /256/],
    [() => makePuzzle({ rows: 4, cols: 4 }), "no-tour", /No tour/],
  ])
    assert.throws(call, { code, message });
});
