import { expect, test } from "vitest";
import { parseSize, writeSize } from "../../common/squares.ts";

test("a size is read however it is spaced, and as it was written", () => {
  const size = { rows: 6, cols: 10 };
  for (const text of ["6x10", "6X10", "6 × 10", " 6  x10 ", writeSize(size)])
    expect(parseSize(text), text).toEqual(size);
  expect(parseSize("8")).toEqual({ rows: 8, cols: 8 });
});

test("anything else is no size", () => {
  for (const text of ["", "x", "8x", "x8", "6 10", "6x10x2", "-8", "8.5", "1234567890"]) {
    expect(parseSize(text), text).toBeUndefined();
  }
});
