import assert from "node:assert/strict";
import { test } from "node:test";
import { checkTour, checkTours, findTour, init, readCaptureCases, readTourProblem, solveCapture } from "knightwork";

await init();

const CASE = "kx = 1, ky = 2, positions = [[0,0]]";
const TOUR = "[[0,3,6,9],[11,8,1,4],[2,5,10,7]]";
const MAX_BYTES = 16 << 20;

test("readCaptureCases gives each case with only the fields that the text has", () => {
  const position = { knight: [1, 2], pawns: [[0, 0]] };
  assert.deepEqual(readCaptureCases(`${CASE}\n${CASE}`), [position, position]);
  assert.deepEqual(readCaptureCases(`Input: ${CASE}\nOutput: 3\nExpected: 1`), [
    { ...position, output: 3, expected: 1 },
  ]);
  const setup = { ...position, rows: 8, cols: 9, toMove: "bob" };
  assert.deepEqual(readCaptureCases(JSON.stringify(setup)), [setup]);
});

test("readCaptureCases drops no answer", () => {
  const outputs = ["inf", "4 or 6", "-"].map((output) => readCaptureCases(`${CASE}\nOutput: ${output}`)[0]);
  assert.deepEqual(
    outputs.map(({ output }) => output),
    [NaN, NaN, undefined],
  );
  assert.equal(solveCapture(outputs[0]).total, 1);
  assert.throws(() => readCaptureCases(`${CASE}\nAnn: 1`), { code: "unreadable", message: /^Line 2/ });
});

test("checkTour gives a valid tour's path", () => {
  const { path, ...report } = checkTour(TOUR);
  assert.deepEqual(report, { valid: true, rows: 3, cols: 4, closed: false });
  assert.equal(path.join(" "), "0,0 1,2 2,0 0,1 1,3 2,1 0,2 2,3 1,1 0,3 2,2 1,0");
});

test("checkTour gives the first fault, and the path up to it", () => {
  const { valid, path, fault } = checkTour("[[0,2,6,9],[11,8,1,4],[3,5,10,7]]");
  assert.deepEqual([valid, path.join(" ")], [false, "0,0 1,2"]);
  assert.deepEqual([fault.kind, fault.squares.join(" ")], ["not-a-move", "1,2 0,1"]);
  assert.match(fault.message, /from 1 to 2/);
});

for (const [read, text] of [
  [readCaptureCases, CASE],
  [checkTour, TOUR],
]) {
  test(`${read.name} refuses what is not a string, or holds nothing to read`, () => {
    for (const value of [undefined, null, 7, [text], {}, Buffer.from(text)]) {
      assert.throws(() => read(value), { code: "bad-argument", message: /text/ });
    }
    for (const value of ["", "hello"]) assert.throws(() => read(value), { code: "unreadable" });
  });

  test(`${read.name} reads 16 MB, and no more`, () => {
    assert.throws(() => read(text.padEnd(MAX_BYTES + 1)), { code: "too-large", message: /16 MB/ });
    assert.throws(() => read(text + "é".repeat(MAX_BYTES / 2)), { code: "too-large" });
    assert.deepEqual(read(text.padEnd(MAX_BYTES)), read(text));
  });
}

test("a stuck tour is valid only if blocked, and not even so against its problem", () => {
  const text = "4 1 6\n7 . 3\n2 5 8";
  assert.deepEqual([checkTour(text).valid, checkTour(text).validIfBlocked], [false, true]);
  assert.equal("validIfBlocked" in checkTours(text, { rows: 3, cols: 3 })[0], false);
});

test("checkTours takes text or a board, and a problem", () => {
  const board = JSON.parse(TOUR);
  assert.deepEqual(checkTours(board), [checkTour(TOUR)]);
  assert.equal(checkTours(board, { rows: 3, cols: 4, start: [2, 0] })[0].fault.kind, "wrong-start");
  assert.deepEqual(
    checkTours(`Ana: ${TOUR}\nBo: ${TOUR}`).map(({ name }) => name),
    ["Ana", "Bo"],
  );
  for (const input of [undefined, [], [[0, 1], [2]], [[0.5]], [1]])
    assert.throws(() => checkTours(input), { code: "bad-argument" });
});

test("what the readers give, the solvers take", () => {
  const problem = readTourProblem("m = 3, n = 4, r = 1, c = 0");
  assert.deepEqual(problem, { rows: 3, cols: 4, start: [1, 0], blocked: [] });
  const stated = { rows: 6, cols: 6, closed: true, blocked: [], seed: 7 };
  assert.deepEqual(readTourProblem(JSON.stringify(stated)), stated);
  assert.equal(findTour(problem).status, "found");
  const [named] = readCaptureCases('name,kx,ky,positions\nAna,1,1,"[[0,0]]"');
  assert.equal(solveCapture(readCaptureCases(`${CASE}\nOutput: 3\nExpected: 1`)[0]).total, 1);
  assert.deepEqual([named.name, solveCapture(named).total], ["Ana", 4]);
});
