// How numbers, squares and names are written. `counted` and `listed` are for English.
import type { Amount, Player, Square } from "#page";
import type { Size } from "../squares.ts";

export const NAMES: Record<Player, string> = { alice: "Alice", bob: "Bob" };

export const PROBLEMS = { capture: 3283, tour: 2664 };

/** Whether the user taps, and has no mouse. The command has neither. */
export const IS_TOUCH = globalThis.matchMedia?.("(pointer: coarse)").matches ?? false;

/** A pawn's letter, from its index in the setup: 0 is A. */
export const letter = (pawn: number): string => String.fromCharCode(65 + pawn);

export const numeral = new Intl.NumberFormat("en").format as (value: number) => string;

export const place = ([row, col]: Square): string => `(${row}, ${col})`;

/** Puts a no-break space into each square, such as "(3, 4)", so that none is split across lines. */
export const unbroken = (text: string): string => text.replace(/, (?=\d+\))/g, ",\u00a0");

export const sides = ({ rows, cols }: Size): string => `${rows} × ${cols}`;

export const counted = (count: number, noun: string): string => `${numeral(count)} ${noun}${count === 1 ? "" : "s"}`;

export const listed = (items: string[], conjunction: string): string =>
  items.length > 1 ? `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}` : items.join("");

/** Joins sentences, and skips those that are absent. Chinese has no space after its full stop. */
export const sentences = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(" ").replaceAll("。 ", "。").trim();

export const brief = (text: string): string => (text.length > 60 ? `${text.slice(0, 60)}…` : text);

/** A function's arguments, as in a call. */
export const called = (input: unknown[]): string => `(${input.map((it) => JSON.stringify(it)).join(", ")})`;

export function sizeOf(amount: Amount): number {
  if (amount.kind === "exactly") return Number(amount.digits);
  return amount.kind === "about" ? amount.estimate : amount.count;
}

/** A count that fits on a square: 304, 12k, or 3M+ where there are more. */
export function tally(amount: Amount): string {
  const exact = amount.kind === "exactly";
  const count = sizeOf(amount);
  const [unit, letter] = count >= 1e6 ? [1e6, "M"] : count >= 1e4 ? [1e3, "k"] : [1, ""];
  return count || exact ? `${Math.floor(count / unit)}${letter}${exact ? "" : "+"}` : "?";
}

/** The speed that the lab assumes, to turn a search's placements into a time. */
export const PLACEMENTS_A_SECOND = 1e8;
export const SECONDS = { year: 31_557_600, day: 86_400, hour: 3600, minute: 60, second: 1, millisecond: 0.001 };

/** A number to two digits: "8.3 million" while a language has words for it, and "1.6 × 10¹⁶" from 10¹⁴ up. */
export function rounded(value: number, language: string): string {
  const inWords = { notation: "compact", compactDisplay: "long", maximumSignificantDigits: 2 } as const;
  if (value < 1e14) return value.toLocaleString(language, inWords);
  const [digits, power] = value.toExponential(1).split("e+");
  return timesTenTo(digits!, Number(power));
}

function timesTenTo(digits: string, power: number): string {
  const raised = String(power).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]!);
  return `${digits.replace(/\.0$/, "")}\u00a0×\u00a010${raised}`;
}

/** An exact count is written out up to this many digits. */
const MAX_DIGITS_SHOWN = 18;

/** A count in figures, and whether they are rounded. Undefined for a mere lower bound, which would mislead. */
export function figuresOf(amount: Amount, language: string): { text: string; isRounded: boolean } | undefined {
  if (amount.kind === "at-least") return undefined;
  if (amount.kind === "about") return { text: rounded(amount.estimate, language), isRounded: true };
  const { digits } = amount;
  if (digits.length <= MAX_DIGITS_SHOWN) return { text: BigInt(digits).toLocaleString("en"), isRounded: false };
  // The number may be beyond the largest that JavaScript has, so only its first digits are taken for one.
  const [first, power] = Number(digits.slice(0, 3)).toExponential(1).split("e+");
  return { text: timesTenTo(first!, Number(power) + digits.length - 3), isRounded: true };
}

/** A time in the largest unit that fits, such as "5 years". Undefined under a millisecond. */
export function duration(seconds: number, language: string, years: string): string | undefined {
  const [unit, length] = Object.entries(SECONDS).find(([, it]) => it <= seconds) ?? [];
  if (!length) return undefined;
  const count = seconds / length;
  const style = { style: "unit", unit, unitDisplay: "long" } as const;
  if (count >= 1e4) return `${rounded(count, language)} ${years}`;
  return count.toLocaleString(language, { ...style, maximumSignificantDigits: count < 10 ? 1 : 2 });
}

/** Whether an output is far beyond any total, like the infinity or INT_MAX at which a program starts a minimum. */
export const isSentinel = (output: number | string): boolean =>
  Math.abs(Number(output)) >= 100_000 || /\binf(inity)?\b|∞/i.test(String(output));

/** Stretches of lines, as `3`, `7–9`. */
export const stretches = (all: [first: number, last: number][]): string[] =>
  all.map(([first, last]) => (first === last ? String(first) : `${first}–${last}`));
