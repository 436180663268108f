// The page without a browser: a session, its real jobs run at once, and its real actions.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as readers from "#readers";
import * as drawing from "#page";
import * as solvers from "#solvers";
import { PUZZLES } from "../../www/puzzles/index.ts";
import { WayOut } from "../../www/puzzles/tour/verdict.tsx";
import { readLink, stepOf, writeLink } from "../../www/state/link.ts";
import { resting } from "../../www/state/moment.ts";
import { apply, begin, positionOf, redo, seek, undo } from "../../www/state/session.ts";
import { loadWords } from "../../common/words/index.ts";

const words = await loadWords("en");

drawing.initSync({ module: readFileSync("pkg/page_bg.wasm") });
solvers.initSync({ module: readFileSync("pkg/solvers_bg.wasm") });
readers.initSync({ module: readFileSync("pkg/readers_bg.wasm") });

export const run = ({ name, request }) => (drawing[name] ?? solvers[name] ?? readers[name])(request, () => {});

export const OPENING = "#capture?knight=26,22&pawns=6,9;5,31;13,44;17,18;29,5;31,38;43,14;45,43";

/** Results by their jobs, as a position is worked out afresh whenever it is looked at. */
const results = new Map();

function remembered(job) {
  const key = JSON.stringify(job);
  if (!results.has(key)) results.set(key, run(job));
  return results.get(key);
}

const VIEW = { width: 2100, height: 2100, x: 40, y: 30, cell: 40, margins: [20, 8, 32, 24] };

/** The jobs that are `withheld` never give a result. */
export function open(link, withheld = []) {
  const { puzzle, state } = readLink(link, PUZZLES);
  let session = { ...apply(begin(puzzle), { state, refit: true }), past: [] };
  function setSession(next) {
    session = next;
  }
  let drawn;
  const sources = {
    ask: (name, request) => (page.solving || withheld.includes(name) ? undefined : remembered({ name, request })),
    askOptional: (name, request) => (page.counts || name === "reviewGame" ? remembered({ name, request }) : undefined),
    latest: () => undefined,
    picture(ingredients, make) {
      const isSame = (it, at) => it === drawn.ingredients[at];
      if (drawn?.ingredients.length !== ingredients.length || !ingredients.every(isSame))
        drawn = { ingredients, picture: make() ?? assert.fail("The page keeps and frees whatever picture is made.") };
      return drawn.picture;
    },
  };
  const frame = (time) => ({ time, dark: false, medium: "screen", view: VIEW });
  const page = {
    /** Withholds every result. */
    solving: false,
    /** Works out the counts too, which take time. */
    counts: false,
    get position() {
      return positionOf(session, sources, false);
    },
    get state() {
      return page.position.state;
    },
    get screen() {
      return session.puzzle.screen({ position: page.position, words, dispatch: page.act });
    },
    get status() {
      const { headline, detail } = page.screen.status;
      return `${headline}: ${detail}`;
    },
    get notice() {
      return session.notice?.say(words);
    },
    get session() {
      return session;
    },
    set session(earlier) {
      session = earlier;
    },
    get canUndo() {
      return session.past.length > 0;
    },
    get link() {
      const { position } = page;
      return writeLink({ puzzle, state: position.state, step: stepOf(puzzle, position, page.solving) });
    },
    /** The words and numbers on the board. */
    get texts() {
      const { picture, time } = page.position;
      return [...picture.svg(frame(time), words.board).matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text);
    },
    /** The number that is written on a square, if one is. */
    numberOn([row, col]) {
      const { picture, time } = page.position;
      const texts = picture.svg(frame(time), words.board).matchAll(/<text x="([\d.]+)" y="([\d.]+)"[^>]*>(\d+)</g);
      const isThere = ([, x, y]) => Number(x) === 60 + 40 * col && Math.abs(y - 54 - 40 * row) < 4;
      return [...texts].find(isThere)?.map(Number)[3];
    },
    written(format) {
      const writing = puzzle.writing(page.position);
      return writing.obstacle?.(words) ?? run(writing.job(format));
    },
    grip: ([row, col]) => page.position.picture.grip(frame(page.position.time), 60 + 40 * col, 50 + 40 * row),
    effect: (square) => puzzle.effect(page.position, square),
    point: (square, by = "board") => setSession({ ...session, pointed: { square, by } }),
    /** The label and the click of the button that leads away from a board with no tour. */
    get wayOut() {
      const row = WayOut({ position: page.position, words, dispatch: page.act });
      const button = [row?.props.children].flat().find((child) => child?.type === "button");
      return button && { label: button.props.children, press: button.props.onClick };
    },
    tool: (tool) => page.act({ type: "tool", tool }),
    act: (action) => setSession(apply(session, puzzle.act(page.position, action))),
    tap: (square) => page.act({ type: "tap", square }),
    drag: (...trail) => page.act({ type: "drag", grip: page.grip(trail[0]), trail }),
    mode: (mode) => page.act({ type: "mode", mode }),
    accept: () => setSession(apply(session, session.notice.offer.outcome)),
    seek: (moment) => setSession(seek(session, moment)),
    rest: (step = Infinity) => setSession(seek(session, resting(step))),
    undo: () => setSession(undo(session)),
    redo: () => setSession(redo(session)),
  };
  return page;
}
