// Plain, slow answers that share nothing with the solvers. Tests compare with them, and benchmarks race them.
import assert from "node:assert/strict";

// prettier-ignore
export const LEAPS = [[-2, -1], [-2, 1], [-1, -2], [-1, 2], [1, -2], [1, 2], [2, -1], [2, 1]];

export const isLeap = ([a, b], [c, d]) => Math.abs((a - c) * (b - d)) === 2;

export const allSquares = (rows, cols) =>
  Array.from({ length: rows * cols }, (_, cell) => [Math.floor(cell / cols), cell % cols]);

/** Repeatable chance, from a linear congruential generator's high bits. */
export function seeded(state) {
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const between = (least, most) => least + below(most - least + 1);
  const sample = (items, count) => {
    const rest = [...items];
    return Array.from({ length: count }, () => rest.splice(below(rest.length), 1)[0]);
  };
  return { below, between, sample };
}

/** Breadth-first search: the knight's distance to each square, row by row, with -1 where it cannot go. */
export function distancesFrom([row, col], rows, cols) {
  const distances = new Int32Array(rows * cols).fill(-1);
  const queue = [row * cols + col];
  distances[queue[0]] = 0;
  for (const cell of queue) {
    for (const leap of LEAPS) {
      const r = Math.floor(cell / cols) + leap[0];
      const c = (cell % cols) + leap[1];
      if (r < 0 || r >= rows || c < 0 || c >= cols || distances[r * cols + c] >= 0) continue;
      distances[r * cols + c] = distances[cell] + 1;
      queue.push(r * cols + c);
    }
  }
  return distances;
}

/** The textbook table: the game's value for each set of pawns taken and each piece that the knight stands on. */
export function captureTotal({ rows = 50, cols = 50, knight, pawns, toMove = "alice" }) {
  const count = pawns.length;
  const moves = [...pawns, knight].map((from) => {
    const distances = distancesFrom(from, rows, cols);
    return pawns.map((pawn) => distances[pawn[0] * cols + pawn[1]]);
  });
  const value = new Int32Array((count + 1) << count);
  for (let taken = (1 << count) - 2; taken >= 0; taken--) {
    let maximise = toMove === "alice";
    for (let rest = taken; rest; rest &= rest - 1) maximise = !maximise;
    for (let at = 0; at <= count; at++) {
      let best = maximise ? 0 : 1 << 29;
      for (let next = 0; next < count; next++) {
        if (taken & (1 << next)) continue;
        const total = moves[at][next] + value[(taken | (1 << next)) * (count + 1) + next];
        best = maximise ? Math.max(best, total) : Math.min(best, total);
      }
      value[taken * (count + 1) + at] = best;
    }
  }
  return value[count];
}

/** Tries every path, so it suits some twenty squares at most. */
export function tourExists({ rows, cols, start, end, closed, blocked = [] }) {
  const open = allSquares(rows, cols).filter((square) => !blocked.some((other) => `${other}` === `${square}`));
  const allows = (wanted, square) => !wanted || `${wanted}` === `${square}`;
  const extend = (first, last, rest) =>
    rest.length === 0
      ? allows(end, last) && (!closed || isLeap(first, last))
      : rest.some((next, index) => isLeap(last, next) && extend(first, next, rest.toSpliced(index, 1)));
  return open.some((first, index) => allows(start, first) && extend(first, first, open.toSpliced(index, 1)));
}

/** Throws unless `steps`, row by row, number a tour that has everything the setup asks for. */
export function assertTour({ rows, cols, start, end, closed, blocked = [] }, steps) {
  assert.equal(steps.length, rows * cols);
  const skipped = new Set(blocked.map(([row, col]) => row * cols + col));
  skipped.forEach((cell) => assert.equal(steps[cell], -1));
  const path = Array.from({ length: rows * cols - skipped.size }, () => undefined);
  allSquares(rows, cols).forEach((square, cell) => skipped.has(cell) || (path[steps[cell]] = square));
  assert.equal(path.length, rows * cols - skipped.size, "a step is too high");
  assert.ok(path.every(Boolean), "a step is missing");
  assert.ok(
    path.every((square, step) => step === 0 || isLeap(path[step - 1], square)),
    "a move is not a knight's",
  );
  if (start) assert.deepEqual(path[0], start);
  if (end) assert.deepEqual(path.at(-1), end);
  if (closed) assert.ok(isLeap(path[0], path.at(-1)), "the tour is not closed");
}

/** The squares of a numbered board, in order. */
export function pathOf(cols, steps) {
  const path = [];
  steps.forEach((step, cell) => step >= 0 && (path[step] = [Math.floor(cell / cols), cell % cols]));
  return path;
}

/** How often a closed tour changes direction. */
export const bends = (path) =>
  path.filter((square, at) => square.some((line, axis) => line + path.at(at - 2)[axis] !== 2 * path.at(at - 1)[axis]))
    .length;

/** How many pairs of a closed tour's moves cross, from comparing them all. */
export function crossings(path) {
  const moves = path.map((to, at) => [path.at(at - 1), to]);
  const side = ([a, b], c) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
  const parts = (one, other) => side(one, other[0]) * side(one, other[1]) < 0;
  return moves.reduce(
    (sum, one, at) => sum + moves.slice(0, at).filter((other) => parts(one, other) && parts(other, one)).length,
    0,
  );
}
