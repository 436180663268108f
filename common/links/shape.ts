// A link's run-length encoding of blocked squares: the lengths of the open and the blocked runs in turn, row by row.
// For example, `BC` is one open square and then two blocked ones. Any squares after the last run are open.
import type { Square } from "#page";
import type { Size } from "../squares.ts";
import type { Format } from "./formats.ts";

/**
 * A length is written in base 32, lowest digit first. Its last digit comes from the first 32 of these characters, `A`
 * to `f`, and every other digit from the second 32.
 */
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/** Limits the blocked squares that a link may imply, since a few letters could name more than the page can hold. */
export const MAX_BLOCKED_IN_SHAPE = 250_000;

const encodeLength = (length: number): string =>
  length < 32 ? DIGITS[length]! : DIGITS[32 + (length % 32)] + encodeLength(Math.floor(length / 32));

const decodeLength = (text: string): number =>
  Array.from(text).reduceRight((length, digit) => length * 32 + (DIGITS.indexOf(digit) % 32), 0);

export const shape = ({ rows, cols }: Size): Format<Square[]> => ({
  hint: (words) => words.link.hints.shape,
  read(text) {
    if (!/^[\w-]*[A-Za-f]$/.test(text)) return undefined;
    const blocked: Square[] = [];
    let cell = 0;
    const lengths = text.split(/(?<=[A-Za-f])/).map(decodeLength);
    for (const [index, length] of lengths.entries()) {
      const isBlocked = index % 2 === 1;
      if (cell + length > rows * cols) return undefined;
      if (isBlocked && blocked.length + length > MAX_BLOCKED_IN_SHAPE) return undefined;
      if (isBlocked) for (let at = cell; at < cell + length; at++) blocked.push([Math.floor(at / cols), at % cols]);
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
    return runs.map(encodeLength).join("");
  },
});
