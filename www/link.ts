// A state as the fragment of an address, and back. Released keys keep their meaning for good.
import type { Square } from "../lib/types.ts";
import { EMPTY_CAPTURE, EMPTY_TOUR, type Puzzle, type Size, type State } from "./state.ts";

interface Format<T> {
  /** What a value should look like, for the message when it does not. */
  hint: string;
  read(text: string): T | undefined;
  write(value: T): string;
}

const whole: Format<number> = {
  hint: "a whole number",
  read: (text) => (/^-?\d{1,15}$/.test(text) ? Number(text) : undefined),
  write: String,
};

const flag: Format<boolean> = {
  hint: "1 or 0",
  read: (text) => (/^(1|true)$/i.test(text) ? true : /^(0|false)$/i.test(text) ? false : undefined),
  write: (value) => (value ? "1" : "0"),
};

const anyText: Format<string> = {
  hint: "text",
  read: (text) => text,
  write: (text) => String(new URLSearchParams({ "": text })).slice(1),
};

function oneOf<T extends string>(...words: T[]): Format<T> {
  return {
    hint: `one of ${words.join(", ")}`,
    read: (text) => words.find((word) => word === text.toLowerCase()),
    write: String,
  };
}

function listOf<T>(item: Format<T>, separator: string, hint: string): Format<T[]> {
  return {
    hint,
    read(text) {
      const parts = text
        .toLowerCase()
        .replace("×", "x")
        .split(separator)
        .map((part) => part.trim());
      const items = (parts.at(-1) ? parts : parts.slice(0, -1)).map(item.read);
      return items.includes(undefined) ? undefined : (items as T[]);
    },
    write: (items) => items.map(item.write).join(separator),
  };
}

function pairOf(separator: string, hint: string): Format<Square> {
  const { read, write } = listOf(whole, separator, hint);
  return { hint, write, read: (text) => [read(text)].find((pair): pair is Square => pair?.length === 2) };
}

const square = pairOf(",", "a row and a column, as in 0,2");
const squares = listOf(square, ";", "squares, as in 1,1;2,2");
const size = pairOf("x", "rows by columns, as in 8x8");

/** Reads a key into its field or, when writing, adds the key unless the field has its default. */
type Visit = <T>(key: string, format: Format<T>, value: T, fallback: T) => T;
type VisitOptional = <T>(key: string, format: Format<T>, value: T | undefined, fallback: undefined) => T | undefined;

export interface Link {
  state: State;
  /** The step at which the timeline is paused. */
  step?: number | undefined;
}

/** The one list of keys, which serves both directions. */
function visitKeys({ state, step }: Link, visit: Visit & VisitOptional): Link {
  const { capture, tour } = state;
  const visitSize = (board: Size): Size => {
    const [rows, cols] = visit<Square>("size", size, [board.rows, board.cols], [50, 50]);
    return { rows, cols };
  };
  const captureKeys = (): Partial<State> => ({
    capture: {
      knight: visit("knight", square, capture.knight, undefined) ?? EMPTY_CAPTURE.knight,
      pawns: visit("pawns", squares, capture.pawns, []),
      ...visitSize(capture),
      toMove: visit("first", oneOf("alice", "bob"), capture.toMove, "alice"),
    },
    taken: visit("taken", listOf(whole, ",", "pawns’ numbers from 0, as in 2,0"), state.taken, []),
    computer: visit("computer", oneOf("alice", "bob", "both", "none"), state.computer, "bob"),
    answer: visit("answer", whole, state.answer, undefined),
    expected: visit("expected", whole, state.expected, undefined),
    captureLesson: visit("view", oneOf("distances", "recursion", "table"), state.captureLesson, "distances"),
    lastTurns: Number(visit("turns", oneOf<string>("2", "3", "4", "5", "6"), String(state.lastTurns), "4")),
    values: visit("values", flag, state.values, false),
    heat: visit("heat", flag, state.heat, false),
  });
  const tourKeys = (): Partial<State> => ({
    tour: {
      ...visitSize(tour),
      start: visit("start", square, tour.start, undefined),
      end: visit("end", square, tour.end, undefined),
      closed: visit("closed", flag, tour.closed, false),
      blocked: visit("blocked", squares, tour.blocked, []),
      seed: visit("seed", whole, tour.seed, EMPTY_TOUR.seed),
    },
    path: visit("path", squares, state.path, []),
    finish: visit("finish", flag, state.finish, false),
    onward: visit("onward", flag, state.onward, false),
    pasted: visit("pasted", anyText, state.pasted, undefined),
    tourLesson: visit("view", oneOf("warnsdorff", "fixed", "joining"), state.tourLesson, "warnsdorff"),
    shade: visit("shade", flag, state.shade, false),
  });
  return {
    state: {
      ...state,
      ...(state.puzzle === "capture" ? captureKeys() : tourKeys()),
      mode: visit("mode", oneOf("watch", "play", "explain"), state.mode, "watch"),
      embed: visit("embed", flag, state.embed, false),
    },
    step: visit("step", whole, step, undefined),
  };
}

export function writeLink(link: Link): string {
  const pairs: string[] = [];
  visitKeys(link, <T>(key: string, format: Format<T>, value: T, fallback: T | undefined) => {
    const text = value === undefined ? undefined : format.write(value);
    if (text !== undefined && (fallback === undefined || text !== format.write(fallback))) pairs.push(`${key}=${text}`);
    return value;
  });
  return `#${link.state.puzzle}${pairs.length ? "?" : ""}${pairs.join("&")}`;
}

/** The other puzzle keeps its problem from `base`. Throws an error that says what is wrong with a broken link. */
export function readLink(fragment: string, base: State): Link {
  const text = decode(fragment).replace(/^#\/?/, "");
  const [name = "", ...rest] = text.split("?");
  const puzzle = oneOf<Puzzle>("capture", "tour").read(name);
  if (!puzzle) throw new Error(`It must begin with #capture or #tour, but it begins with “#${shorten(name)}”.`);
  const query = new URLSearchParams(rest.join("?"));
  return visitKeys({ state: { ...base, puzzle } }, <T>(key: string, format: Format<T>, _: unknown, fallback: T) => {
    const given = query.get(key)?.trim();
    const value = given ? format.read(given) : fallback;
    if (given && value === undefined) throw new Error(`${key} must be ${format.hint}, but it is “${shorten(given)}”.`);
    return value as T;
  });
}

/** Some apps percent-encode the whole fragment, separators included. */
function decode(fragment: string): string {
  try {
    return fragment.includes("=") && fragment.includes("?") ? fragment : decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}

const shorten = (text: string): string => (text.length > 40 ? `${text.slice(0, 40)}…` : text);
