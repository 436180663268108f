// A tour's problem, from the options that `tour`, `count` and `puzzle` share.
import type { Square, TourSetup } from "#solvers";
import { type Size, parseSize } from "../../common/squares.ts";
import { oneOf, type parse } from "./options.ts";
import { BadUsage } from "./status.ts";

export const TOUR_OPTIONS = {
  start: { type: "string" },
  end: { type: "string" },
  closed: { type: "boolean", default: false },
  blocked: { type: "string", multiple: true },
  style: { type: "string", default: "any" },
  symmetry: { type: "string", default: "none" },
  seed: { type: "string", default: "0" },
} as const;

type Parsed = ReturnType<typeof parse<{ options: typeof TOUR_OPTIONS; allowPositionals: true }>>;

/** The size may be several arguments, as a shell splits `6 x 10` into three. */
export function readSize(words: string[]): Size {
  if (words.length === 0) throw new BadUsage("Give the board's size, such as 8 or 6x10.");
  const size = parseSize(words.join(" "));
  if (!size) throw new BadUsage(`The size must be like 8 or 6x10, but it is "${words.join(" ")}".`);
  return size;
}

export function readSquare(option: string, given: string): Square {
  const [, row, col] = /^[([]?(\d{1,9}), ?(\d{1,9})[)\]]?$/.exec(given) ?? [];
  if (!row) throw new BadUsage(`--${option} must be a row and a column from 0, such as 0,2, but it is "${given}".`);
  return [Number(row), Number(col)];
}

export function readSeed(given: string): number {
  if (/^\d{1,15}$/.test(given)) return Number(given);
  throw new BadUsage(`--seed must be a whole number of up to 15 digits, but it is "${given}".`);
}

export function tourSetup({ values, positionals }: Parsed): TourSetup {
  const symmetry = oneOf("symmetry", values.symmetry, ["none", "half", "quarter"]);
  const blocked = (values.blocked ?? []).flatMap((list) => list.split(";")).filter((square) => square.trim());
  return {
    ...readSize(positionals),
    ...(values.start !== undefined && { start: readSquare("start", values.start) }),
    ...(values.end !== undefined && { end: readSquare("end", values.end) }),
    closed: values.closed || symmetry !== "none",
    blocked: blocked.map((square) => readSquare("blocked", square.trim())),
    clues: [],
    seed: readSeed(values.seed),
    style: oneOf("style", values.style, ["any", "spiral", "straight", "untangled"]),
    symmetry,
  };
}
