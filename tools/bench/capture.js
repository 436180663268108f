import assert from "node:assert/strict";
import { solveCapture } from "knightwork";
import { allSquares, captureTotal, seeded } from "../../tests/oracle.js";
import { alone, figure, race, report } from "./measure.js";

function position(count) {
  const [knight, ...pawns] = seeded(count).sample(allSquares(50, 50), count + 1);
  return { knight, pawns };
}

export function capture() {
  const setup = position(15);
  assert.equal(solveCapture(setup).total, captureTotal(setup));
  const [ours, textbook] = race(
    30,
    () => solveCapture(setup),
    () => captureTotal(setup),
  );
  report(
    "Capture, 15 pawns",
    `${figure(ours)} ms`,
    `textbook table ${figure(textbook)} ms`,
    `${figure(textbook / ours)} times as fast`,
  );

  const { ms, peak } = alone("solveCapture", position(26));
  report(
    "Capture, 26 pawns",
    `${figure(ms)} ms`,
    `${figure(ms / textbook)} textbook tables of 15`,
    `peak ${figure(peak / 1e6)} MB`,
  );
}
