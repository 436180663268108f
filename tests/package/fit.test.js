import assert from "node:assert/strict";
import { test } from "node:test";
import { findTour, fitShape, init } from "knightwork";

await init();

const columns = (rows, cols) => cols.flatMap((col) => Array.from({ length: rows }, (_, row) => [row, col]));

test("fitShape bridges two parts, keeps the rest of the setup, and then has nothing to change", () => {
  const blocked = columns(8, [8, 9, 10, 11]);
  const drawn = { rows: 8, cols: 20, start: [0, 0], closed: true, seed: -7, style: "spiral", blocked };
  assert.equal(findTour(drawn).status, "impossible");
  const fitted = fitShape(drawn);
  assert.deepEqual({ ...fitted, blocked }, { ...drawn, clues: [] });
  assert.ok(fitted.blocked.length >= blocked.length - 6);
  assert.equal(findTour(fitted).status, "found");
  assert.deepEqual(fitShape(fitted), fitted);
  assert.throws(() => fitShape({ rows: 2, cols: 2, blocked: columns(2, [0, 1]) }), { code: "no-tour" });
});
