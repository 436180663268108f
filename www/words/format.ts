// How numbers, squares and names are written. `counted` and `listed` are for English.
import type { Player, Square } from "#core";
import type { Size } from "../board/squares.ts";

export const NAMES: Record<Player, string> = { alice: "Alice", bob: "Bob" };

export const numeral = new Intl.NumberFormat("en").format as (value: number) => string;

export const place = ([row, col]: Square): string => `(${row}, ${col})`;

export const sides = ({ rows, cols }: Size): string => `${rows} × ${cols}`;

export const counted = (count: number, noun: string): string => `${numeral(count)} ${noun}${count === 1 ? "" : "s"}`;

export const listed = (items: string[], conjunction: string): string =>
  items.length > 1 ? `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}` : items.join("");

export const brief = (text: string): string => (text.length > 60 ? `${text.slice(0, 60)}…` : text);

/** A function's arguments, as in a call. */
export const called = (input: unknown[]): string => `(${input.map((it) => JSON.stringify(it)).join(", ")})`;
