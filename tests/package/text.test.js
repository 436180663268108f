import assert from "node:assert/strict";
import { test } from "node:test";
import { checkTour, init, readCaptureCases } from "knightwork";

await init();

const CASE = "kx = 1, ky = 2, positions = [[0,0]]";
const TOUR = "[[0,3,6,9],[11,8,1,4],[2,5,10,7]]";
const MOST_BYTES = 16 << 20;

test("readCaptureCases gives each case with only the fields that the text has", () => {
  const position = { knight: [1, 2], pawns: [[0, 0]] };
  assert.deepEqual(readCaptureCases(`${CASE}\n${CASE}`), [position, position]);
  assert.deepEqual(readCaptureCases(`Input: ${CASE}\nOutput: 3\nExpected: 1`), [
    { ...position, output: 3, expected: 1 },
  ]);
  const setup = { ...position, rows: 8, cols: 9, toMove: "bob" };
  assert.deepEqual(readCaptureCases(JSON.stringify(setup)), [setup]);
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
    assert.throws(() => read(text.padEnd(MOST_BYTES + 1)), { code: "too-large", message: /16 MB/ });
    assert.throws(() => read(text + "é".repeat(MOST_BYTES / 2)), { code: "too-large" });
    assert.deepEqual(read(text.padEnd(MOST_BYTES)), read(text));
  });
}
