// What holds after any action at all. SEED and WALKS make another or a longer run.
import { beforeAll, expect, test } from "vitest";
import { isOver as isCaptureOver } from "../../www/puzzles/capture/levels.ts";
import { isOver as isTourOver } from "../../www/puzzles/tour/levels.ts";
import { captureTotal } from "../oracle.js";
import { open, run } from "./page.js";
import { SLOW_JOBS, wander } from "./wander.js";

const SEED = Number(process.env.SEED ?? 1);
const WALKS = Number(process.env.WALKS ?? 100);
const ACTIONS_A_WALK = 30;

/** Without the fields that are absent. */
const defined = (value) => JSON.parse(JSON.stringify(value ?? null));
/** A link may give the blocked squares in another order. */
const inOrder = (problem) => ({ ...problem, blocked: problem.blocked?.map(String).toSorted() });
const has = (squares, square) => squares.some((it) => String(it) === String(square));

/** Whether Explain's chessboard took the place of the page's opening board, or gave it back. That is no edit. */
const swapsStandIn = (before, after) => Boolean(before.view.parked) !== Boolean(after.view.parked);

/** The final total if play is best after a turn. Retracing a turn keeps the user's later ones, which may be worse. */
function outlook(page, turn) {
  const upToTurn = (_, taken) => `taken=${taken.split(",").slice(0, turn + 1)}`;
  const link = page.link.replace(/&(computer|step)=\w+/g, "").replace(/taken=([\d,]+)/, upToTurn);
  return open(`${link}&computer=both`).position.steps;
}

/** What the user is shown before the deed, with the pointer where it will be done. */
function previewOf(page, { tapped, row }) {
  const square = tapped ?? page.state.problem.pawns?.[row];
  if (!square) return {};
  page.point(square, tapped ? "board" : "row");
  const { position, session } = page;
  const isRefused = tapped && session.puzzle.act(position, { type: "tap", square }).notice?.refused;
  const isCapture = session.puzzle.name === "capture" && position.state.view.mode !== "explain";
  return {
    effect: tapped && !isRefused ? page.effect(square) : undefined,
    heat: tapped && isCapture && !has(position.pieces.slice(1), square) ? page.numberOn(square) : undefined,
    turn: position.turn,
    gameTotal: position.showsTotals ? position.choices?.totals[position.pointed] : undefined,
  };
}

const GHOSTS = {
  pawn: ({ pawns }, square) => has(pawns, square),
  knight: ({ knight, start }, square) => has([knight ?? start], square),
  end: ({ end }, square) => has([end], square),
  block: ({ blocked }, square) => has(blocked, square),
  remove: ({ pawns, blocked, end }, square) => !has(pawns ?? [...blocked, end], square),
};

/** Each is given what was before a deed, and the page after it. It returns true if the deed put it to the test. */
const PROPERTIES = {
  "every offer, and Random, leads to a board with a tour"({ deed, page }) {
    if (!deed.promisesTour) return false;
    expect(run({ name: "studyTour", request: page.state.problem }).status).toBe("found");
    if (deed.offer) expect(page.state.problem).toMatchObject(deed.offer.problem);
    return true;
  },

  "what was previewed is what happened"({ deed, page, preview: { effect, heat, gameTotal, turn } }) {
    const { problem, view } = page.state;
    if (effect in GHOSTS) expect(GHOSTS[effect](problem, deed.tapped), `the ghost: ${effect}`).toBe(true);
    if (heat !== undefined) expect(captureTotal(problem), "the number on the square").toBe(heat);
    if (gameTotal !== undefined)
      expect([view.mode, outlook(page, turn)], "the game shown").toEqual(["play", gameTotal]);
    return (effect ?? heat ?? gameTotal) !== undefined;
  },

  "an action changes only what it names"({ deed, page, before }) {
    const { problem, play } = page.state;
    const isChanged = (key) => JSON.stringify(problem[key]) !== JSON.stringify(before.state.problem[key]);
    const changed = Object.keys({ ...problem, ...before.state.problem }).filter(isChanged);
    const swapsBoards = play.challenge !== before.state.play.challenge || swapsStandIn(before.state, page.state);
    const unnamed = changed.filter((key) => deed.names && !swapsBoards && !deed.names.includes(key));
    // A symmetry cannot outlive the board that had it, and Random cannot find a tour on a board with none.
    const mayChange = deed.promisesTour ? ["symmetry", "rows", "cols", "blocked"] : ["symmetry"];
    expect(unnamed.filter((key) => !page.notice || !mayChange.includes(key))).toEqual([]);

    const isLost = (key) => !swapsBoards && before.state.play[key] !== undefined && play[key] === undefined;
    const isRemoval = problem.pawns?.length === before.state.problem.pawns?.length - 1 && deed.tapped;
    if (isRemoval || ["answer", "pasted"].some(isLost)) expect(page.session.notice?.undoable, "a loss").toBe(true);
    return changed.length > 0;
  },

  "Undo restores what an action changed, and Redo changes it again"({ page, before }) {
    const kept = ({ problem, play, view }) => defined({ problem, play, mode: view.mode, tool: view.tool });
    const after = kept(page.state);
    if (page.session.past.length === before.undos) {
      if (swapsStandIn(before.state, page.state)) return false;
      expect([after.problem, after.play]).toEqual(defined([before.state.problem, before.state.play]));
      return false;
    }
    page.undo();
    const undone = [kept(page.state), page.notice];
    page.redo();
    expect(undone).toEqual([kept(before.state), undefined]);
    expect(kept(page.state)).toEqual(after);
    return true;
  },

  "a level, or the user's own board, comes back as it was left"({ page, before }) {
    const { problem, play, view } = before.state;
    // Free play has a small board in place of the page's opening one.
    if (problem.rows === 50 || view.parked) return false;
    const isLeft = page.state.play.challenge?.level !== play.challenge?.level;
    if (!isLeft || before.isOver) return false;
    page.act(play.challenge ? { type: "challenge", challenge: play.challenge, problem } : { type: "free-play" });
    expect([page.state.problem, page.state.play]).toEqual([problem, play]);
    return true;
  },

  "the link opens the same state"({ page }) {
    // A cleared board hides its knight, which is no part of a link.
    if (page.state.transient) return false;
    const opened = open(page.link, SLOW_JOBS);
    const held = ({ state: { problem, play, view }, status }) =>
      defined({ problem: inOrder(problem), play, mode: view.mode, status });
    if (page.position.motion === "resting") expect(opened.position.step).toBe(page.position.step);
    opened.rest(page.position.time);
    if (page.position.motion === "resting") expect([held(opened), opened.texts]).toEqual([held(page), page.texts]);
    else expect(defined(inOrder(opened.state.problem))).toEqual(defined(inOrder(page.state.problem)));
    return true;
  },

  "no solution of a puzzle shows unasked"({ page }) {
    const { state, numbering } = page.position;
    if (!state.problem.clues?.length) return false;
    expect(numbering).toBeUndefined();
    return true;
  },
};

const findings = Object.fromEntries(Object.keys(PROPERTIES).map((name) => [name, { trials: 0, faults: [] }]));

beforeAll(() => {
  for (const { page, deed, story } of wander(SEED, WALKS, ACTIONS_A_WALK)) {
    const preview = previewOf(page, deed);
    const isOver = (page.session.puzzle.name === "tour" ? isTourOver : isCaptureOver)(page.state);
    const before = { state: page.state, isOver, undos: page.session.past.length };
    deed.perform();
    const { session } = page;
    for (const [name, holds] of Object.entries(PROPERTIES)) {
      try {
        if (holds({ page, deed, before, preview })) findings[name].trials++;
      } catch (error) {
        findings[name].faults.push(`${story}: ${error.message}`);
      }
      page.session = session;
    }
  }
}, 3000 * WALKS);

test.each(Object.keys(PROPERTIES))("%s", (name) => {
  const { trials, faults } = findings[name];
  expect(faults.slice(0, 3), `${faults.length} actions broke it`).toEqual([]);
  expect(trials).toBeGreaterThan(WALKS / 2);
});
