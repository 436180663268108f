import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import { findTour, init, maxMoves, solveCapture, tourOfKnight } from "knightwork";
import { allSquares } from "../oracle.js";

await init();

const capture = (fields) => solveCapture({ knight: [0, 0], pawns: [[1, 2]], ...fields });
const tour = (fields) => findTour({ rows: 8, cols: 8, ...fields });

/** The call must throw an Error with this code and all these words, and leave the module working. */
function assertRefused(call, code, ...words) {
  assert.throws(call, (error) => {
    assert.ok(error instanceof Error);
    assert.equal(error.code, code, error.message);
    for (const word of words) assert.ok(error.message.includes(word), `"${word}" is not in: ${error.message}`);
    assert.ok(error.message.length < 400, "the message is too long to read");
    return true;
  });
  assert.equal(maxMoves(1, 1, [[0, 0]]), 4);
}

// Every place that takes a value, by the name that messages give it.
const COORDINATES = {
  kx: (value) => maxMoves(value, 0, [[1, 2]]),
  ky: (value) => maxMoves(0, value, [[1, 2]]),
  positions: (value) => maxMoves(0, 0, [[1, value]]),
  r: (value) => tourOfKnight(5, 5, value, 0),
  c: (value) => tourOfKnight(5, 5, 0, value),
  knight: (value) => capture({ knight: [value, 0] }),
  pawns: (value) => capture({ pawns: [[value, 0]] }),
  start: (value) => tour({ start: [0, value] }),
  end: (value) => tour({ end: [value, 0] }),
  blocked: (value) => tour({ blocked: [[0, value]] }),
};
const SIDES = {
  m: (value) => tourOfKnight(value, 5, 0, 0),
  n: (value) => tourOfKnight(5, value, 0, 0),
  rows: (rows) => capture({ rows }),
  cols: (cols) => tour({ cols }),
};
const NUMBERS = { ...COORDINATES, ...SIDES, seed: (seed) => tour({ seed }) };

for (const [value, shown = String(value)] of [
  [NaN],
  [Infinity],
  [1.5],
  ["3"],
  [null],
  [true],
  [{}, "{}"],
  [3n, "bigint"],
  [Symbol(), "symbol"],
]) {
  test(`bad-argument: ${inspect(value)} for a number`, () => {
    for (const [name, call] of Object.entries(NUMBERS)) assertRefused(() => call(value), "bad-argument", name, shown);
  });
}

test("bad-argument: what is not a square, or not a list of them", () => {
  const circular = [];
  circular.push(circular);
  const sparse = Object.assign([], { 1: 1 });
  const vast = Object.assign([], { length: 2 ** 32 - 1 });
  for (const value of [
    null,
    7,
    "0,0",
    "x".repeat(9999),
    [1],
    [1, 2, 3],
    sparse,
    vast,
    circular,
    { 0: 1, 1: 1, length: 2 },
  ]) {
    assertRefused(() => capture({ knight: value }), "bad-argument", "knight");
    assertRefused(() => tour({ start: value }), "bad-argument", "start");
    assertRefused(() => maxMoves(0, 0, [[1, 2], value]), "bad-argument", "positions[1]");
    assertRefused(() => tour({ blocked: value }), "bad-argument", "blocked");
  }
});

test("bad-argument: missing, unknown and mistyped fields", () => {
  for (const value of [undefined, null, 8, "8x8", [], Symbol()]) {
    assertRefused(() => findTour(value), "bad-argument", "object");
    assertRefused(() => solveCapture(value), "bad-argument", "object");
  }
  assertRefused(() => maxMoves(0, 0), "bad-argument", "positions", "missing");
  assertRefused(() => findTour({ rows: 8 }), "bad-argument", "cols", "missing");
  assertRefused(() => tour({ columns: 8 }), "bad-argument", "columns", "cols");
  assertRefused(() => capture({ tomove: "bob" }), "bad-argument", "tomove", "toMove");
  assertRefused(() => capture({ toMove: "carol" }), "bad-argument", "carol", "alice");
  assertRefused(() => tour({ closed: 1 }), "bad-argument", "closed", "true or false");
});

test("bad-argument: a side under 1, and ends that contradict", () => {
  for (const side of [0, -1]) {
    for (const call of Object.values(SIDES)) assertRefused(() => call(side), "bad-argument", `${side}`, "at least 1");
  }
  assertRefused(() => tour({ start: [2, 3], end: [2, 3] }), "bad-argument", "(2, 3)");
  assertRefused(() => tour({ start: [0, 0], end: [7, 6], closed: true }), "bad-argument", "(7, 6)");
});

// Cut down to 8, 16 or 32 bits, the larger numbers here would pass for small ones.
test("off-board", () => {
  for (const value of [-1, 50, 259, 65539, 2 ** 31 - 1, -(2 ** 31), 2 ** 32 + 1, 1e300]) {
    for (const call of Object.values(COORDINATES)) assertRefused(() => call(value), "off-board", `${value}`);
  }
});

test("too-large", () => {
  for (const side of [4097, 65541, 2 ** 32 - 1, 2 ** 32 + 5, 1e300]) {
    for (const call of Object.values(SIDES)) assertRefused(() => call(side), "too-large", `${side}`);
  }
  assertRefused(() => capture({ cols: 201 }), "too-large", "201", "200");
  assertRefused(() => capture({ knight: [9, 9], pawns: allSquares(3, 9) }), "too-large", "27", "26");
});

test("overlap", () => {
  const square = [2, 3];
  assertRefused(() => capture({ knight: square, pawns: [square] }), "overlap", "(2, 3)");
  assertRefused(() => capture({ pawns: [square, square] }), "overlap", "(2, 3)");
  assertRefused(() => tour({ start: square, blocked: [square] }), "overlap", "start", "(2, 3)");
  assertRefused(() => tour({ end: square, blocked: [square] }), "overlap", "end", "(2, 3)");
});

test("unreachable", () => {
  assertRefused(() => capture({ rows: 3, cols: 3, pawns: [[1, 1]] }), "unreachable", "(1, 1)");
});

test("no-tour", () => {
  assertRefused(() => tourOfKnight(5, 5, 0, 1), "no-tour", "colour");
});

test("an error thrown by the caller's own getter comes back as it is", () => {
  const own = new Error("mine");
  const setup = {
    get rows() {
      throw own;
    },
  };
  const fail = () => {
    throw own;
  };
  const list = Object.defineProperty([0, 0], 1, { get: fail });
  const calls = [
    () => findTour(setup),
    () => findTour(new Proxy({}, { ownKeys: fail })),
    () => tour({ start: list }),
    () => tour({ blocked: new Proxy([], { get: fail }) }),
    () => maxMoves(0, 0, [list]),
  ];
  // An exception that passed through the module would leak its stack, until nothing worked.
  for (let round = 0; round < 3000; round++) for (const call of calls) assert.throws(call, own);
  assert.equal(tour().status, "found");
});
