// How each kind of value is spelt in a link, such as `1,2;3,4` for a list of squares.
import type { Attempt } from "#readers";
import type { Clue, Square } from "#page";
import { isOrder } from "../leaps.ts";
import { type Size, parseSize, writeSize } from "../squares.ts";
import type { Message } from "../words/index.ts";

export interface Format<T> {
  /** What a value should look like, for the message when it does not. */
  hint: Message;
  /** Gives `undefined` for a text that is not of this format. */
  read(text: string): T | undefined;
  write(value: T): string;
}

const numberMatching = (pattern: RegExp): Format<number> => ({
  hint: (words) => words.link.hints.whole,
  read: (text) => (pattern.test(text) ? Number(text) : undefined),
  write: String,
});

export const whole = numberMatching(/^-?\d{1,15}$/);
/** Coordinates and naturals have at most nine digits, so that they fit the solvers' 32-bit integers. */
const coordinate = numberMatching(/^-?\d{1,9}$/);
export const natural = numberMatching(/^\d{1,9}$/);

export const wholeBetween = (least: number, greatest: number): Format<number> => ({
  hint: (words) => words.link.hints.between(least, greatest),
  read(text) {
    const number = whole.read(text);
    return number !== undefined && number >= least && number <= greatest ? number : undefined;
  },
  write: String,
});

export const flag: Format<boolean> = {
  hint: (words) => words.link.hints.flag,
  read(text) {
    if (/^(1|true)$/i.test(text)) return true;
    return /^(0|false)$/i.test(text) ? false : undefined;
  },
  write: (value) => (value ? "1" : "0"),
};

export const date: Format<string> = {
  hint: (words) => words.link.hints.date,
  read: (text) => (/^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) ? text : undefined),
  write: (text) => text,
};

export const anyText: Format<string> = {
  hint: (words) => words.link.hints.text,
  read: (text) => text,
  write: (text) => String(new URLSearchParams({ "": text })).slice(1),
};

/**
 * A pasted tour, as JSON. Rust checks its fields, and the page says so if they are damaged. Commas, colons and brackets
 * are legal in a fragment, so they stay unescaped and the link stays short.
 */
export const attempt: Format<Attempt> = {
  hint: (words) => words.link.hints.attempt,
  read(text) {
    try {
      return JSON.parse(text) ?? undefined;
    } catch {
      return undefined;
    }
  },
  write: (tour) => encodeURIComponent(JSON.stringify(tour)).replace(/%(2C|3A|5B|5D)/g, decodeURIComponent),
};

export function oneOf<const T extends string | number>(choices: readonly T[]): Format<T> {
  return {
    hint: (words) => words.link.hints.oneOf(choices.map(String)),
    read: (text) => choices.find((choice) => String(choice) === text.toLowerCase()),
    write: String,
  };
}

/** A list may end with its separator, as in `1,2;3,4;`. */
function listOf<T>(item: Format<T>, separator: string, hint: Message): Format<T[]> {
  return {
    hint,
    read(text) {
      const parts = text.split(separator).map((part) => part.trim());
      const items = (parts.at(-1) ? parts : parts.slice(0, -1)).map(item.read);
      return items.includes(undefined) ? undefined : (items as T[]);
    },
    write: (items) => items.map(item.write).join(separator),
  };
}

function tupleOf<T extends number[]>(length: T["length"], { hint, read, write }: Format<number[]>): Format<T> {
  return {
    hint,
    write,
    read(text) {
      const items = read(text);
      return items?.length === length ? (items as T) : undefined;
    },
  };
}

export const indices = listOf(natural, ",", (words) => words.link.hints.indices);
export const square = tupleOf<Square>(
  2,
  listOf(coordinate, ",", (words) => words.link.hints.square),
);
export const squares = listOf(square, ";", (words) => words.link.hints.squares);

/** The knight's eight leaps, each once, in any order. */
export const leaps: Format<Square[]> = {
  ...squares,
  hint: (words) => words.link.hints.leaps,
  read(text) {
    const moves = squares.read(text);
    return moves && isOrder(moves) ? moves : undefined;
  },
};

const triples = listOf(tupleOf<[number, number, number]>(3, indices), ";", (words) => words.link.hints.clues);
/** Each clue is a step, a row and a column: `0,4,2;7,3,0`. */
export const clues: Format<Clue[]> = {
  hint: triples.hint,
  read: (text) => triples.read(text)?.map(([step, ...square]) => ({ step, square })),
  write: (items) => triples.write(items.map(({ step, square }) => [step, ...square])),
};

/** The row and the column in the middle of the view, and how many squares it spans. */
export type Zoom = [row: number, col: number, span: number];
export const zoom = tupleOf<Zoom>(
  3,
  listOf(numberMatching(/^-?\d{1,5}(\.\d{1,9})?$/), ",", (words) => words.link.hints.zoom),
);

/** A link gives both sides, as in `8x8`. Like its lists, that may end with the separator. */
export const size: Format<Size> = {
  hint: (words) => words.link.hints.size,
  read(text) {
    const sides = text.replace(/[x×]\s*$/i, "");
    return /[x×]/i.test(sides) ? parseSize(sides) : undefined;
  },
  write: writeSize,
};

/** A language's code. A region is ignored, so `zh-CN` is as good as `zh`. */
export function languageAmong(codes: readonly string[]): Format<string> {
  const exact = oneOf(codes);
  return { ...exact, read: (text) => exact.read(text.split(/[-_]/)[0]!) };
}
