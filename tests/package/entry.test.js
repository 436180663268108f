// Each test file is a process of its own, so this one meets the package unloaded.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as knightwork from "knightwork";
import * as solvers from "knightwork/solvers";

test("the entry exports only what users may rely on", () => {
  assert.deepEqual(Object.keys(knightwork), [
    "checkTour",
    "checkTours",
    "countTours",
    "findTour",
    "fitShape",
    "forecastSearch",
    "init",
    "listTours",
    "makePuzzle",
    "maxMoves",
    "readCaptureCases",
    "readTourProblem",
    "solveCapture",
    "tourOfKnight",
    "tryEveryStart",
  ]);
});

test("knightwork/solvers has the main entry's own functions, without the readers", () => {
  const readers = ["checkTour", "checkTours", "readCaptureCases", "readTourProblem"];
  const others = Object.keys(knightwork).filter((name) => !readers.includes(name));
  assert.deepEqual(Object.keys(solvers), others);
  assert.deepEqual(
    others.filter((name) => solvers[name] !== knightwork[name]),
    ["init"],
  );
});

test("internal files cannot be imported", async () => {
  await assert.rejects(import("knightwork/pkg/solvers.js"), { code: "ERR_PACKAGE_PATH_NOT_EXPORTED" });
});

test("a call before init says to await it, and init may be called again", async () => {
  const call = () => knightwork.maxMoves(1, 1, [[0, 0]]);
  assert.throws(call, /await init\(\)/);
  await solvers.init();
  assert.throws(() => knightwork.checkTour("0"), /await init\(\)/);
  assert.deepEqual(await Promise.all([knightwork.init(), knightwork.init()]), [undefined, undefined]);
  assert.equal(call(), 4);
  await knightwork.init();
  assert.equal(call(), 4);
});
