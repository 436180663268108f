// Blocked squares in few letters: the lengths of the open and the blocked runs in turn, row after row.
import type { Square } from "#solvers";
import type { Size } from "../squares.ts";
import type { Format } from "./formats.ts";

/** A length is written in base 32, lowest digit first. The second half says that another digit follows. */
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/** A few letters could name more squares than a page can hold. */
export const MAX_IN_SHAPE = 250_000;

const written = (length: number): string =>
  length < 32 ? DIGITS[length]! : DIGITS[32 + (length % 32)] + written(Math.floor(length / 32));

const lengthOf = (text: string): number =>
  Array.from(text).reduceRight((length, digit) => length * 32 + (DIGITS.indexOf(digit) % 32), 0);

export const shape = ({ rows, cols }: Size): Format<Square[]> => ({
  hint: (words) => words.link.hints.shape,
  read(text) {
    if (!/^[\w-]*[A-Za-f]$/.test(text)) return undefined;
    const blocked: Square[] = [];
    let cell = 0;
    for (const [index, length] of text
      .split(/(?<=[A-Za-f])/)
      .map(lengthOf)
      .entries()) {
      if (cell + length > rows * cols || (index % 2 && blocked.length + length > MAX_IN_SHAPE)) return undefined;
      if (index % 2) for (let at = cell; at < cell + length; at++) blocked.push([Math.floor(at / cols), at % cols]);
      cell += length;
    }
    return blocked;
  },
  write(blocked) {
    const runs: number[] = [];
    let next = 0;
    for (const cell of Int32Array.from(blocked, ([row, col]) => row * cols + col).sort()) {
      if (runs.length && cell === next) runs[runs.length - 1]!++;
      else runs.push(cell - next, 1);
      next = cell + 1;
    }
    return runs.map(written).join("");
  },
});
