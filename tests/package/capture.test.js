import assert from "node:assert/strict";
import { test } from "node:test";
import { init, maxMoves, solveCapture } from "knightwork";
import { allSquares, captureTotal, distancesFrom, isLeap, seeded } from "../oracle.js";

await init();

/** The turns must alternate, take every pawn by a shortest route, and add up to the total. */
function assertLine({ rows = 50, cols = 50, knight, pawns, toMove = "alice" }, { total, turns }) {
  assert.deepEqual(new Set(turns.map(({ pawn }) => pawn)), new Set(pawns.keys()));
  const onBoard = ([row, col]) => row >= 0 && row < rows && col >= 0 && col < cols;
  for (const [index, { player, pawn, path }] of turns.entries()) {
    const [row, col] = pawns[pawn];
    assert.equal(player === toMove, index % 2 === 0);
    assert.deepEqual([path[0], path.at(-1)], [knight, pawns[pawn]]);
    assert.ok(path.slice(1).every((square, step) => onBoard(square) && isLeap(path[step], square)));
    assert.equal(path.length - 1, distancesFrom(knight, rows, cols)[row * cols + col]);
    knight = pawns[pawn];
  }
  assert.equal(turns.flatMap(({ path }) => path.slice(1)).length, total);
}

test("maxMoves gives the known answers", () => {
  const examples = {
    "1,1,[[0,0]]": 4,
    "0,2,[[1,1],[2,2],[3,3]]": 8,
    "0,0,[[1,2],[2,4]]": 3,
    "0,0,[[6,9],[2,8],[0,10]]": 12,
  };
  for (const [text, total] of Object.entries(examples)) assert.equal(maxMoves(...JSON.parse(`[${text}]`)), total, text);
});

test("no pawns take no moves", () => {
  assert.deepEqual(solveCapture({ knight: [0, 0], pawns: [] }), { total: 0, turns: [], totalIfTaken: [] });
});

test("totals, lines and first choices agree with the textbook table", () => {
  const { between, sample } = seeded(1);
  for (let round = 0; round < 150; round++) {
    const [rows, cols] = [between(3, 20), between(4, 20)];
    const [knight, ...pawns] = sample(allSquares(rows, cols), between(2, 10));
    const [toMove, waiting] = sample(["alice", "bob"], 2);
    const setup = { rows, cols, knight, pawns, toMove };
    const solution = solveCapture(setup);
    assert.equal(solution.total, captureTotal(setup), JSON.stringify(setup));
    assertLine(setup, solution);
    const totalIfTaken = pawns.map((pawn, index) => {
      const rest = { rows, cols, knight: pawn, pawns: pawns.toSpliced(index, 1), toMove: waiting };
      return captureTotal({ ...setup, pawns: [pawn] }) + captureTotal(rest);
    });
    assert.deepEqual(solution.totalIfTaken, totalIfTaken);
  }
});

// Vectors hold eight values, and on the largest board totals pass a byte.
for (const [side, count] of [
  [50, 15],
  [200, 16],
  [200, 17],
]) {
  test(`${count} pawns on ${side} × ${side}`, () => {
    const [knight, ...pawns] = seeded(count).sample(allSquares(side, side), count + 1);
    const setup = { rows: side, cols: side, knight, pawns };
    const solution = solveCapture(setup);
    assert.equal(solution.total, captureTotal(setup));
    assertLine(setup, solution);
  });
}

test("26 pawns, the limit, get a whole line", () => {
  const [knight, ...pawns] = seeded(26).sample(allSquares(50, 50), 27);
  assertLine({ knight, pawns }, solveCapture({ knight, pawns }));
});
