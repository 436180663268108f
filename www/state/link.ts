// Reads and writes the page's state as the fragment of an address. The keys are listed in common/links/keys.ts.
import { LANGUAGES, type Message } from "../../common/words/index.ts";
import type { Zoom } from "../../common/links/formats.ts";
import { COMMON_KEYS, type Visit, languageKey } from "../../common/links/keys.ts";
import { writeFragment } from "../../common/links/write.ts";
import { resting, withMoment } from "./moment.ts";
import type { Position, Puzzle, State } from "./puzzle.ts";
import { momentOf } from "./session.ts";
import type { CodeLanguage } from "./settings.ts";

export interface Link {
  puzzle: Puzzle;
  state: State;
  embed?: boolean | undefined;
  /** The step at which the timeline rests. */
  step?: number | undefined;
  zoom?: Zoom | undefined;
  language?: string | undefined;
  /** In a lesson, the language of its code and the theme, if they were chosen. */
  code?: CodeLanguage | undefined;
  theme?: "light" | "dark" | undefined;
}

export class BrokenLink extends Error {
  constructor(readonly say: Message) {
    super();
  }
}

const LANGUAGE_KEY = languageKey(LANGUAGES);

/** Pairs each key with its field, for both reading and writing. A link lists its keys in this order. */
function visitKeys(link: Link, visit: Visit): Link {
  const state = link.puzzle.keys(link.state, visit);
  const given = link.state.play.challenge;
  const level = visit(COMMON_KEYS.level, given && "level" in given ? given.level : undefined);
  const day = visit(COMMON_KEYS.day, given && "day" in given ? given.day : undefined);
  const challenge = level === undefined ? day && { day } : { level };
  return {
    puzzle: link.puzzle,
    state: {
      ...state,
      play: { ...state.play, ...(challenge && { challenge }) },
      view: { ...state.view, mode: visit(COMMON_KEYS.mode, state.view.mode) },
    },
    embed: visit(COMMON_KEYS.embed, link.embed ?? false),
    step: visit(COMMON_KEYS.step, link.step),
    zoom: visit(COMMON_KEYS.zoom, link.zoom),
    language: visit(LANGUAGE_KEY, link.language),
    code: visit(COMMON_KEYS.code, link.code),
    theme: visit(COMMON_KEYS.theme, link.theme),
  };
}

export const writeLink = (link: Link): string => writeFragment(link.puzzle.name, (visit) => visitKeys(link, visit));

/**
 * Gives a link that names a level that level's problem. If the link holds a problem that is not the level's, or a day with
 * no problem, it is no challenge. A challenge always opens in Play, as another mode would spoil it.
 */
function withChallenge(puzzle: Puzzle, state: State): State {
  const { challenge } = state.play;
  if (!challenge) return state;
  const spelt = (problem: State["problem"]): string => writeLink({ puzzle, state: { ...puzzle.opening, problem } });
  const isBare = spelt(state.problem) === spelt(readLink(`#${puzzle.name}`, [puzzle]).state.problem);
  const problem = "level" in challenge ? puzzle.levels[challenge.level - 1]! : state.problem;
  const fits = "level" in challenge ? isBare || spelt(problem) === spelt(state.problem) : !isBare;
  if (!fits) return { ...state, play: { ...state.play, challenge: undefined } };
  return { ...state, problem, view: { ...state.view, mode: "play" } };
}

/** Throws a `BrokenLink` if a value cannot be read. Whether the values make sense is left to `Puzzle.refusal`. */
export function readLink(fragment: string, puzzles: Puzzle[]): Link {
  const [puzzleName = "", ...rest] = decode(fragment).replace(/^#\/?/, "").split("?");
  const puzzle = puzzles.find((it) => it.name === puzzleName.toLowerCase());
  if (!puzzle)
    throw new BrokenLink((words) =>
      words.link.noPuzzle(
        puzzles.map((it) => `#${it.name}`),
        shorten(puzzleName),
      ),
    );
  const query = new URLSearchParams(rest.join("?"));
  const link = visitKeys({ puzzle, state: puzzle.opening }, ({ name, format, fallback }) => {
    const given = query.get(name)?.trim();
    if (!given) return fallback;
    const value = format.read(given);
    if (value === undefined)
      throw new BrokenLink((words) => words.link.badValue(name, format.hint(words), shorten(given)));
    return value;
  });
  const read = withChallenge(puzzle, link.state);
  if (link.step === undefined) return { ...link, state: read };
  const state = puzzle.revealed?.(read) ?? read;
  return { ...link, state: withMoment(state, puzzle.replay(state).name, resting(link.step)) };
}

/**
 * The `step` that a link needs in order to open on this position, if it needs one. While the replay is being solved,
 * the position has no steps yet, so the step comes from the state.
 */
export function stepOf(
  puzzle: Puzzle,
  { state, step, steps, playing, motion }: Position,
  isSolving: boolean,
): number | undefined {
  const moment = momentOf(puzzle, state);
  const { opening } = puzzle.replay(state);
  if (isSolving)
    return moment !== opening && moment.motion === "resting" && isFinite(moment.time) ? moment.time : undefined;
  const opensThere = opening.motion === "resting" && Math.min(opening.time, steps) === step;
  return playing || motion === "pending" || opensThere || !steps ? undefined : step;
}

/** The language that a link names, which is needed before anything else can be read or shown. */
export function languageIn(fragment: string): string | undefined {
  const query = new URLSearchParams(decode(fragment).replace(/^[^?]*/, ""));
  return LANGUAGE_KEY.format.read(query.get(LANGUAGE_KEY.name) ?? "");
}

/** Undoes the percent-encoding of a whole fragment, `?` and `=` included, which some apps apply to links. */
function decode(fragment: string): string {
  try {
    return fragment.includes("=") && fragment.includes("?") ? fragment : decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}

const shorten = (text: string): string => (text.length > 40 ? `${text.slice(0, 40)}…` : text);
