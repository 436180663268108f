// A state as the fragment of an address, and back. Released keys keep their meaning for good.
import { LANGUAGES, type Message } from "../../common/words/index.ts";
import { type Format, type Visit, type Zoom, flag, oneOf, whole, zoom } from "../../common/links/formats.ts";
import { writeFragment } from "../../common/links/write.ts";
import { resting, withMoment } from "./moment.ts";
import { MODES, type Position, type Puzzle, type State } from "./puzzle.ts";
import { momentOf } from "./session.ts";

export interface Link {
  puzzle: Puzzle;
  state: State;
  embed?: boolean | undefined;
  /** The step at which the timeline rests. */
  step?: number | undefined;
  zoom?: Zoom | undefined;
  language?: string | undefined;
}

export class BrokenLink extends Error {
  constructor(readonly say: Message) {
    super();
  }
}

/** The one list of keys, which serves both directions. */
function visitKeys(link: Link, visit: Visit): Link {
  const state = link.puzzle.keys(link.state, visit);
  return {
    puzzle: link.puzzle,
    state: { ...state, view: { ...state.view, mode: visit("mode", oneOf(MODES), state.view.mode, "watch") } },
    embed: visit("embed", flag, link.embed ?? false, false),
    step: visit("step", whole, link.step),
    zoom: visit("zoom", zoom, link.zoom),
    language: visit("lang", language, link.language),
  };
}

/** `zh-CN` is as good as `zh`. */
const language: Format<string> = { ...oneOf(LANGUAGES), read: (text) => oneOf(LANGUAGES).read(text.split(/[-_]/)[0]!) };

export const writeLink = (link: Link): string => writeFragment(link.puzzle.name, (visit) => visitKeys(link, visit));

/** Throws a `BrokenLink` that says what is wrong. The puzzle has yet to check the state. */
export function readLink(fragment: string, puzzles: Puzzle[]): Link {
  const [name = "", ...rest] = decode(fragment).replace(/^#\/?/, "").split("?");
  const puzzle = puzzles.find((it) => it.name === name.toLowerCase());
  if (!puzzle)
    throw new BrokenLink((words) =>
      words.link.noPuzzle(
        puzzles.map((it) => `#${it.name}`),
        shorten(name),
      ),
    );
  const query = new URLSearchParams(rest.join("?"));
  const link = visitKeys({ puzzle, state: puzzle.opening }, <T>(key: string, format: Format<T>, _: T, fallback?: T) => {
    const given = query.get(key)?.trim();
    const value = given ? format.read(given) : fallback;
    if (given && value === undefined)
      throw new BrokenLink((words) => words.link.badValue(key, format.hint(words), shorten(given)));
    return value;
  });
  if (link.step === undefined) return link;
  const state = puzzle.revealed?.(link.state) ?? link.state;
  return { ...link, state: withMoment(state, puzzle.replay(state).name, resting(link.step)) };
}

/** The step that a link must name to open on this position. While the replay is `unknown`, that is the one asked for. */
export function stepOf(
  puzzle: Puzzle,
  { state, step, steps, playing, motion }: Position,
  unknown: boolean,
): number | undefined {
  const [moment, { opening }] = [momentOf(puzzle, state), puzzle.replay(state)];
  if (unknown)
    return moment !== opening && moment.motion === "resting" && isFinite(moment.time) ? moment.time : undefined;
  const opensThere = opening.motion === "resting" && Math.min(opening.time, steps) === step;
  return playing || motion === "pending" || opensThere || !steps ? undefined : step;
}

/** The language that a link names, which is needed before anything else can be read or shown. */
export const languageIn = (fragment: string): string | undefined =>
  language.read(new URLSearchParams(decode(fragment).replace(/^[^?]*/, "")).get("lang") ?? "");

/** Some apps percent-encode the whole fragment, separators included. */
function decode(fragment: string): string {
  try {
    return fragment.includes("=") && fragment.includes("?") ? fragment : decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}

const shorten = (text: string): string => (text.length > 40 ? `${text.slice(0, 40)}…` : text);
