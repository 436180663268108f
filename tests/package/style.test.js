import assert from "node:assert/strict";
import { test } from "node:test";
import { findTour, init } from "knightwork";
import { bends, crossings, pathOf } from "../oracle.js";

await init();

const STYLES = ["spiral", "straight", "untangled"];

test("on a closed 50 × 50, each style keeps within its figures", () => {
  const [spiral, straight, untangled] = STYLES.map((style) =>
    pathOf(50, findTour({ rows: 50, cols: 50, closed: true, style }).steps),
  );
  const figures = [bends(spiral), crossings(spiral), bends(straight), crossings(untangled)];
  assert.ok(
    [820, 950, 395, 390].every((most, at) => figures[at] <= most),
    String(figures),
  );
});

test("a spiral from a corner winds in to the middle", () => {
  const last = pathOf(50, findTour({ rows: 50, cols: 50, start: [0, 0], style: "spiral" }).steps).at(-1);
  assert.ok(Math.hypot(last[0] - 25, last[1] - 25) < 2, String(last));
});

// tests/rust/style.rs holds the same numbers for the crate.
test("a seed gives the same tour everywhere", () => {
  const digest = (style) =>
    findTour({ rows: 20, cols: 20, style, seed: 7 }).steps.reduce((sum, step) => (sum * 31 + step) % 1_000_003, 0);
  assert.deepEqual(STYLES.map(digest), [714234, 484815, 546435]);
});

test("an unknown style or symmetry is refused, with the known ones", () => {
  assert.throws(() => findTour({ rows: 8, cols: 8, style: "wavy" }), { code: "bad-argument", message: /spiral.*wavy/ });
  assert.throws(() => findTour({ rows: 8, cols: 8, symmetry: { half: 1 } }), {
    code: "bad-argument",
    message: /quarter/,
  });
});
