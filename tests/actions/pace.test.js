// How fast a tour's replay runs.
import { expect, test } from "vitest";
import { paceAt } from "../../www/state/pace.ts";

/** The step that is reached after each second. */
function replay(steps, inView = 1) {
  const reached = [];
  let time = 0;
  for (let tick = 1; time < steps; tick++) {
    time += paceAt({ time, steps }, inView) / 50;
    if (tick % 50 === 0) reached.push(time);
  }
  return reached;
}

test.each([105, 2499, 3_999_999])("a replay of %i steps opens on single moves, and ends in about 20 s", (steps) => {
  const reached = replay(steps);
  expect(reached[1]).toBeLessThan(6);
  expect(reached.length).toBeLessThan(21);
});

test("zoomed in, a replay stays slow enough to follow", () => {
  expect(paceAt({ time: 2000, steps: 2499 }, 1 / 16)).toBeLessThan(15);
});
