// Every key that a link can hold, with its name and format. People store links, so a released key keeps its meaning.
import { RULES } from "#limits";
import type { Size } from "../squares.ts";
import {
  type Format,
  anyText,
  attempt,
  clues,
  date,
  flag,
  indices,
  languageAmong,
  leaps,
  natural,
  oneOf,
  size,
  square,
  squares,
  whole,
  wholeBetween,
  zoom,
} from "./formats.ts";
import { shape } from "./shape.ts";

export interface Key<T, Fallback extends T | undefined = T | undefined> {
  /** As a link spells it: `first` in `#capture?first=bob`. */
  name: string;
  format: Format<T>;
  /** What a link means if it lacks the key. That value is never written. */
  fallback: Fallback;
}

/**
 * Lets one function serve both directions, as in `closed: visit(TOUR_KEYS.closed, problem.closed)`. When a link is
 * read, this ignores `value` and returns the link's. When one is written, it adds `value` to the link and returns it.
 */
export type Visit = <T, Fallback extends T | undefined>(
  key: Key<T, Fallback>,
  value: NoInfer<T | Fallback>,
) => T | Fallback;

const key = <T>(name: string, format: Format<T>, fallback: NoInfer<T>): Key<T, T> => ({ name, format, fallback });

const optional = <T>(name: string, format: Format<T>): Key<T, undefined> => ({ name, format, fallback: undefined });

export const MODES = ["watch", "play", "explain"] as const;

export const LEVEL_COUNT = 30;

/** The keys that both puzzles have. */
export const COMMON_KEYS = {
  size: key("size", size, { rows: 50, cols: 50 }),
  mode: key("mode", oneOf(MODES), "watch"),
  level: optional("level", wholeBetween(1, LEVEL_COUNT)),
  day: optional("day", date),
  /** In free play: do not say at once that a move was a mistake. */
  quiet: optional("quiet", flag),
  embed: key("embed", flag, false),
  step: optional("step", whole),
  zoom: optional("zoom", zoom),
  code: optional("code", oneOf(["py", "java", "cpp", "js"])),
  theme: optional("theme", oneOf(["light", "dark"])),
};

/** The page's language, which must be one of `codes`. */
export const languageKey = (codes: readonly string[]) => optional("lang", languageAmong(codes));

export const CAPTURE_LESSONS = ["mask", "distances", "recursion", "table"] as const;
export const LAST_TURNS = [2, 3, 4, 5, 6] as const;
export const COMPUTER_SIDES = ["bob", "alice", "both", "none"] as const;

/** `CaptureState`, in www/puzzles/capture/state.ts, says what each means. */
export const CAPTURE_KEYS = {
  ...COMMON_KEYS,
  knight: optional("knight", square),
  pawns: key("pawns", squares, []),
  toMove: key("first", oneOf(["alice", "bob"]), "alice"),
  taken: key("taken", indices, []),
  computer: key("computer", oneOf(COMPUTER_SIDES), "bob"),
  answer: optional("answer", whole),
  expected: optional("expected", whole),
  odd: optional("odd", anyText),
  supposed: optional("supposed", flag),
  mistake: optional("mistake", anyText),
  lesson: key("view", oneOf(CAPTURE_LESSONS), "distances"),
  turn: optional("turn", whole),
  played: optional("played", flag),
  lastTurns: key("turns", oneOf(LAST_TURNS), 4),
  values: optional("values", flag),
  heat: key("heat", flag, false),
};

/** The rules that the lesson on the search can follow. Each is a `view` of its own. */
export const SEARCH_RULES = ["warnsdorff", "fixed", "pohl", "roth"] as const;
export const TOUR_LESSONS = [...SEARCH_RULES, "cost", "rules", "joining"] as const;
/** The sides of the boards in the plot of the rules. It goes beyond `usual` only if it is asked to. */
export const PLOTTED_SIDES = { least: 5, usual: 50, greatest: 100 };
export const LOOKS = ["numbers", "line", "woven"] as const;

/** `TourState`, in www/puzzles/tour/state.ts, says what each means. */
export const TOUR_KEYS = {
  ...COMMON_KEYS,
  start: optional("start", square),
  end: optional("end", square),
  closed: key("closed", flag, false),
  blocked: key("blocked", squares, []),
  seed: key("seed", whole, 0),
  nth: optional("nth", natural),
  style: optional("style", oneOf(["spiral", "straight", "untangled", "any"])),
  clues: key("clues", clues, []),
  base: optional("from", oneOf<number>([0, 1])),
  symmetry: optional("symmetry", oneOf(["none", "half", "quarter"])),
  path: key("path", squares, []),
  finish: key("finish", flag, false),
  revealed: optional("solution", flag),
  onward: key("onward", flag, false),
  pastedTour: optional("tour", attempt),
  switched: key("switched", flag, false),
  ways: key("ways", flag, false),
  lesson: key("view", oneOf(TOUR_LESSONS), "warnsdorff"),
  moves: optional("moves", leaps),
  rule: optional("rule", oneOf(RULES)),
  side: optional("side", wholeBetween(PLOTTED_SIDES.least, PLOTTED_SIDES.greatest)),
  walkFrom: optional("walk", square),
  plotsAll: optional("further", flag),
  shade: key("shade", flag, false),
  look: optional("look", oneOf(LOOKS)),
  /** In older links: a pasted tour as its text, where `tour` holds what was read from the text. */
  pastedText: optional("pasted", anyText),
  /** In older links: the same as `look=numbers`. */
  numbers: key("numbers", flag, false),
};

/** A tour's blocked squares, where they are too many to list. The letters can be read only with the board's size. */
export const shapeKey = (board: Size) => key("shape", shape(board), []);
