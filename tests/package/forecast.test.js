// `forecastSearch`, and the solutions that the lessons show.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { describe, test } from "node:test";
import { forecastSearch, init } from "knightwork";
import { knightwork, needs } from "./command.js";

await init();

const PUBLISHED = "2,1 1,2 -1,2 -2,1 -2,-1 -1,-2 1,-2 2,-1".split(" ").map((leap) => leap.split(",").map(Number));
const SOLUTIONS = "www/lesson/solutions";
const source = (name) => readFileSync(`${SOLUTIONS}/${name}`, "utf8");

test("a short search is counted, and a long one is estimated the same way each time", () => {
  const from = (start) => forecastSearch({ rows: 8, cols: 8, start, moves: PUBLISHED });
  const { placed, exact, steps, firstWrongStep } = from([0, 0]);
  assert.deepEqual([placed, exact, [...steps].slice(0, 4)], [8_250_733, true, [0, 59, 38, 33]]);
  assert.ok(firstWrongStep > 0);
  assert.ok(!from([0, 1]).exact && Math.abs(from([0, 1]).placed / 1.5e16 - 1) < 0.25);
  assert.deepEqual(from([0, 1]), from([0, 1]));
});

test("a forecast leaves out the tour that there is not, and the retreat that is not made", () => {
  assert.deepEqual(forecastSearch({ rows: 3, cols: 3, start: [0, 0] }), { placed: 15, exact: true, firstWrongStep: 1 });
  const direct = forecastSearch({ rows: 8, cols: 8, start: [0, 0], rule: "warnsdorff" });
  assert.deepEqual([direct.placed, Object.keys(direct)], [64, ["placed", "exact", "steps"]]);
});

test("bad searches are refused with their cause", () => {
  const refusals = [
    [{ moves: PUBLISHED.slice(1) }, "bad-argument", /lacks \(2, 1\)/],
    [{ rule: "greedy" }, "bad-argument", /"fixed", "random", .* or "roth"/],
    [{ rule: "random" }, "bad-argument", /at random cannot be foretold/],
    [{ start: undefined }, "bad-argument", /start/],
    [{ start: [8, 0] }, "off-board", /\(8, 0\)/],
    [{ rows: 19 }, "too-large", /144/],
  ];
  for (const [change, code, message] of refusals)
    assert.throws(() => forecastSearch({ rows: 8, cols: 8, start: [0, 0], ...change }), { code, message });
});

test("the lessons' searches end on the tours that are foretold", () => {
  for (const rule of ["fixed", "warnsdorff", "pohl", "roth"]) {
    const tourOfKnight = new Function(`${source(`${rule}.js`)}; return tourOfKnight`)();
    const [rows, cols] = rule === "fixed" ? [5, 5] : [9, 10];
    const { steps } = forecastSearch({ rows, cols, start: [1, 1], rule });
    assert.deepEqual(tourOfKnight(rows, cols, 1, 1).flat(), [...steps]);
  }
});

describe("the judge passes each lesson's solution", { concurrency: 2 }, () => {
  const programs = { py: "python3", java: "javac", cpp: "c++", js: "node" };
  for (const name of readdirSync(SOLUTIONS)) {
    test(name, needs(programs[name.split(".")[1]]), async () => {
      const { status, stdout, stderr } = await knightwork(["test", name], { files: { [name]: source(name) } });
      assert.equal(status, 0, stdout + stderr);
    });
  }
});
