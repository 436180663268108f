// The levels of Play: each one's promise against brute force, and what a game in one shows and records.
import { beforeEach, describe, expect, test, vi } from "vitest";
import { LEVEL_COUNT } from "../../common/links/keys.ts";
import { capture as capturePuzzle } from "../../www/puzzles/capture/index.ts";
import { tour as tourPuzzle } from "../../www/puzzles/tour/index.ts";
import { Progress } from "../../www/state/progress.ts";
import { allSquares, captureTotal, distancesFrom, isLeap } from "../oracle.js";
import { OPENING, open, run } from "./page.js";

const LEVELS = Array.from({ length: LEVEL_COUNT }, (_, index) => index + 1);
const DAYS = [20270101, 20280229, 20301231];
const same = (one, other) => String(one) === String(other);

/** For each pawn: the moves that reach it, and the final total if it is taken first. */
function firstChoices({ rows, cols, knight, pawns }) {
  const distances = distancesFrom(knight, rows, cols);
  return pawns.map((pawn) => {
    const moves = distances[pawn[0] * cols + pawn[1]];
    const rest = { rows, cols, knight: pawn, pawns: pawns.filter((it) => it !== pawn), toMove: "bob" };
    return { pawn, moves, total: moves + captureTotal(rest) };
  });
}

/** Every tour from the start that keeps the clues, by backtracking. */
function toursOf({ rows, cols, start, blocked, clues }) {
  const squares = allSquares(rows, cols).filter((square) => !blocked.some((it) => same(it, square)));
  const reach = clues.map(({ step, square }) => ({ step, distances: distancesFrom(square, rows, cols) }));
  const canKeepClues = ([row, col], now) =>
    reach.every(({ step, distances }) => step < now || distances[row * cols + col] <= step - now);
  function* extend(walk) {
    if (walk.length === squares.length) yield walk;
    for (const next of squares) {
      const isFree = isLeap(walk.at(-1), next) && !walk.includes(next);
      const isReserved = isFree && clues.some(({ step, square }) => step !== walk.length && same(square, next));
      if (isFree && !isReserved && canKeepClues(next, walk.length)) yield* extend([...walk, next]);
    }
  }
  return [...extend([squares.find((square) => same(square, start))])];
}

function expectTrap(problem) {
  const choices = firstChoices(problem);
  const best = choices.filter(({ total }) => total === captureTotal(problem));
  expect(best).toHaveLength(1);
  expect(best[0].moves).toBeLessThan(Math.max(...choices.map(({ moves }) => moves)));
}

describe("what a level promises", () => {
  test.each([capturePuzzle, tourPuzzle])("$name has thirty different levels", ({ levels }) => {
    expect(new Set(levels.map((it) => JSON.stringify(it))).size).toBe(LEVEL_COUNT);
  });

  test.each(LEVELS)("capture level %i is small, and from level 4 the farthest pawn is a trap", (level) => {
    const problem = capturePuzzle.levels[level - 1];
    expect([2, 3, 4, 5, 6, 7]).toContain(problem.pawns.length);
    expect([6, 7, 8, 9, 10, 11, 12]).toContain(problem.rows);
    if (level >= 4) expectTrap(problem);
  });

  test.each(LEVELS)("tour level %i has few tours, and from level 11 exactly one", (level) => {
    const problem = tourPuzzle.levels[level - 1];
    const count = toursOf(problem).length;
    expect(count).toBeGreaterThan(0);
    expect(count).toBeLessThanOrEqual(level >= 11 ? 1 : 12);
    if (level >= 11) expect(problem.blocked).toEqual([]);
  });

  test.each(DAYS)("the challenges of %i have one answer each", (day) => {
    expectTrap(run(capturePuzzle.daily(day)));
    expect(toursOf(run(tourPuzzle.daily(day)))).toHaveLength(1);
  });
});

describe("going in and out", () => {
  test("Play opens on a level, and Watch has its own board back", () => {
    const page = open(OPENING);
    const own = page.state.problem;
    page.mode("play");
    expect(page.status).toMatch(/^Level 1: /);
    page.mode("watch");
    expect([page.state.problem, page.notice]).toEqual([own, expect.stringContaining("Play goes back")]);
  });

  test.each([
    [OPENING, "watch"],
    ["#capture?knight=0,0&pawns=1,2;5,5&mode=play", "explain"],
    ["#tour?start=0,0", "explain"],
    ["#tour?size=6x6&start=0,0&mode=play", "watch"],
  ])("a level that was entered from %s keeps its moves over a look at %s", (link, mode) => {
    const page = open(link);
    page.mode("play");
    page.act({ type: "challenge", challenge: { level: 20 }, problem: page.session.puzzle.levels[19] });
    page.tap(page.position.targets[0]);
    const { problem, play } = page.state;
    page.mode(mode);
    page.mode("play");
    expect(page.state).toMatchObject({ problem, play });
  });

  test.each(["capture", "tour"])("a %s level that is over starts afresh when it is picked again", (name) => {
    const page = open(`#${name}?level=1`);
    const { problem, play } = page.state;
    while (page.position.targets?.length) {
      page.tap(page.position.targets[0]);
      page.rest();
    }
    page.act({ type: "challenge", challenge: { level: 1 }, problem });
    expect([page.state.play, page.notice]).toEqual([play, undefined]);
  });

  test("Play keeps a position that the user has set up", () => {
    const page = open(OPENING);
    page.tap([0, 0]);
    page.mode("play");
    expect([page.state.problem.pawns.length, page.state.play.challenge]).toEqual([9, undefined]);
  });

  test.each(["capture", "tour"])("a %s level's link holds its position, and opens the same game", (name) => {
    const page = open(`#${name}?level=12`);
    page.tap(page.position.targets[0]);
    page.rest();
    expect(page.link).toMatch(/size=.*level=12/);
    expect(open(page.link).status).toBe(page.status);
  });

  test("a link with another position is not that level", () => {
    expect(open("#capture?knight=0,0&pawns=1,2&size=6x6&level=30&mode=play").state.play.challenge).toBeUndefined();
  });
});

describe("help is asked for", () => {
  test.each(LEVELS.slice(10, 20))("no first move of tour level %i is flagged until a hint or a dead end", (level) => {
    const [solution] = toursOf(tourPuzzle.levels[level - 1]);
    for (const square of open(`#tour?level=${level}`).position.targets) {
      const page = open(`#tour?level=${level}`);
      page.tap(square);
      page.rest();
      expect(Boolean(page.screen.verdict)).toBe(page.position.targets.length === 0);
      page.act({ type: "hint" });
      expect(Boolean(page.screen.verdict)).toBe(!same(square, solution[1]));
    }
  });

  test.each(LEVELS)("a walk in tour level %i always has a move to make, or an ending", (level) => {
    const page = open(`#tour?level=${level}`);
    while (page.position.targets.length) {
      page.tap(page.position.targets.at(-1));
      page.rest();
    }
    expect(page.screen.verdict).toBeTruthy();
  });

  test.each(LEVELS.slice(4))("a lost tour level %i leads to Watch, where a tour parts from the walk", (level) => {
    const page = open(`#tour?level=${level}`);
    const tours = toursOf(page.state.problem);
    const walk = [page.state.problem.start];
    const isSound = (squares) => tours.some((tour) => same(tour.slice(0, squares.length), squares));
    while (isSound(walk)) {
      const { targets } = page.position;
      walk.push(targets.find((square) => !isSound([...walk, square])) ?? targets[0]);
      page.tap(walk.at(-1));
      page.rest();
    }
    const { play } = page.state;
    page.act({ type: "see-why", step: walk.length - 2 });
    const { fork, picture, steps, attempt } = page.position;
    expect(tours).toContainEqual(picture.walk(steps));
    expect(picture.walk(walk.length - 1)).toEqual([...walk.slice(0, -1), fork.right]);
    expect([page.state.view.mode, fork.fatal, attempt.isHelped]).toEqual(["watch", walk.at(-1), true]);
    page.mode("play");
    expect(page.state.play).toEqual(play);
  });

  test.each(LEVELS.slice(3))("a lost capture level %i leads to Watch, where the best game parts from it", (level) => {
    const page = open(`#capture?level=${level}`);
    const { problem } = page.state;
    const ranked = () => {
      const { picture, step, targets } = page.position;
      const left = { ...problem, knight: picture.knight(step), pawns: targets };
      return firstChoices(left).toSorted((one, other) => one.total - other.total);
    };
    const take = ({ pawn }) => {
      page.tap(pawn);
      page.rest();
    };
    // In a longer game the mistake comes at Alice's second turn.
    const turn = problem.pawns.length > 5 ? 2 : 0;
    if (turn) take(ranked().at(-1));
    const { step } = page.position;
    const choices = ranked();
    while (page.position.targets.length) take(ranked()[0]);
    const { play } = page.state;

    page.act({ type: "see-why", turn });
    const better = choices.find(({ pawn }) => same(pawn, page.position.review.turns[turn].path.at(-1)));
    const figures = page.screen.narration.match(/\d+/g).map(Number);
    expect(figures).toEqual([choices[0], better].flatMap(({ moves, total }) => [moves, total - moves, step + total]));
    expect([page.position.steps, page.position.attempt.isHelped]).toEqual([captureTotal(problem), true]);
    for (const square of [...problem.pawns, [0, 0], [1, 1]]) page.tap(square);
    page.mode("play");
    expect(page.state).toMatchObject({ problem, play });
  });

  test.each(["capture", "tour"])("a link from the explanation of a lost %s level opens its ending", (name) => {
    const page = open(`#${name}?level=20`);
    for (; page.position.targets.length; page.rest()) page.tap(page.position.targets[0]);
    const { status } = page;
    page.act({ type: "see-why", turn: 0, step: 0 });
    expect([open(page.link).state.view.mode, open(page.link).status]).toEqual(["play", status]);
  });

  test.each(LEVELS.slice(10))("tour level %i takes no tap but a marked move, stuck or after a hint too", (level) => {
    const page = open(`#tour?level=${level}`);
    const { rows, cols } = page.state.problem;
    const expectRefusals = () => {
      const { targets, visited, state } = page.position;
      const others = allSquares(rows, cols).filter((square) => !targets.some((it) => same(it, square)));
      for (const square of others) page.tap(square);
      expect([page.state.play, page.position.visited]).toEqual([state.play, visited]);
    };
    for (; page.position.targets.length; page.rest()) {
      page.act({ type: "hint" });
      expectRefusals();
      page.tap(page.position.targets.at(-1));
    }
    expectRefusals();
  });

  test.each(LEVELS)("in capture level %i, a tap that misses the pawns says so and keeps the hint", (level) => {
    const page = open(`#capture?level=${level}`);
    page.act({ type: "hint" });
    const { targets, hint, state } = page.position;
    const { rows, cols } = state.problem;
    for (const square of allSquares(rows, cols).filter((square) => !targets.some((it) => same(it, square)))) {
      page.tap(square);
      expect(page.notice).toBe("Click the pawn that the knight should take.");
      expect([page.position.hint, page.state.play]).toEqual([hint, state.play]);
    }
  });

  test("a move against a clue is refused with that clue's number", () => {
    const page = open("#tour?level=12");
    page.tap([2, 2]);
    expect(page.notice).toBe("This is step 2, so the knight must go to the 2.");
    const later = open("#tour?level=12&path=1,1;3,0;2,2");
    later.tap([1, 4]);
    expect(later.notice).toBe("That square is for step 15, and this is step 5.");
  });

  test("a tap on a visited square of a level offers to go back to it", () => {
    const page = open("#tour?level=5&path=2,1;0,2;2,3");
    page.tap([2, 1]);
    expect([page.notice, page.position.visited]).toEqual(["The knight has been on (2, 1) already.", 4]);
    page.accept();
    expect(page.state.play.path).toEqual([[2, 1]]);
  });

  test("a capture level labels each pawn with its distance, and judges no choice before the end", () => {
    const page = open("#capture?level=15");
    const choices = firstChoices(page.state.problem);
    expect(page.texts.join(" ")).toMatch(new RegExp(`A\\W*${choices[0].moves}`));
    page.tap(choices.find(({ total }) => total < captureTotal(page.state.problem)).pawn);
    page.rest();
    expect(page.screen.verdict).toBeUndefined();
  });
});

describe("progress", () => {
  let stored;
  beforeEach(() => {
    stored = new Map();
    vi.stubGlobal("localStorage", { getItem: (key) => stored.get(key), setItem: (key, it) => stored.set(key, it) });
  });

  /** Wins a tour level under the eye of `progress`, after doing `first`. */
  function win(progress, level, first = []) {
    const page = open(`#tour?level=${level}`);
    const moves = toursOf(page.state.problem)[0].map((square) => ({ type: "tap", square }));
    progress.observe("tour", page.position.attempt);
    for (const action of [...first.map((it) => (it === "move" ? moves[1] : { type: it })), ...moves.slice(1)]) {
      page.act(action);
      if (action.type === "tap") page.rest();
      progress.observe("tour", page.position.attempt);
    }
    return page;
  }

  test("a win is kept with the help that it took, and so is the best one", () => {
    const progress = new Progress();
    win(progress, 3, ["hint", "move", "take-back"]);
    expect(new Progress().of("tour", { level: 3 }).bestWin).toEqual({ hints: 1, takeBacks: 1 });
    win(progress, 3);
    win(progress, 3, ["hint"]);
    const { bestWin, lastWin } = progress.of("tour", { level: 3 });
    expect([bestWin.hints, bestWin.takeBacks, lastWin.hints]).toEqual([0, 0, 1]);
  });

  test("a hint that is looked at twice counts once", () => {
    const progress = new Progress();
    win(progress, 3, ["hint", "move", "take-back", "hint"]);
    expect(progress.of("tour", { level: 3 }).lastWin.hints).toBe(1);
  });

  test("two tabs keep each other's wins", () => {
    const [one, other] = [new Progress(), new Progress()];
    win(one, 1);
    win(other, 2);
    win(one, 3);
    expect(other.nextLevel("tour", LEVEL_COUNT)).toBe(4);
  });

  test("a link to a finished game is nobody's win", () => {
    const { link } = win(new Progress(), 2);
    stored.clear();
    const progress = new Progress();
    progress.observe("tour", open(link).position.attempt);
    progress.observe("tour", open(link).position.attempt);
    expect(stored.size).toBe(0);
  });

  test("the first version's entries are read, and a later version's are left alone", () => {
    const none = { hints: 0, takeBacks: 0 };
    const later = '{"version":2}';
    stored.set("knightwork.progress.tour.1", JSON.stringify({ version: 1, sinceWin: none, bestWin: none }));
    stored.set("knightwork.progress.tour.2", later);
    const progress = new Progress();
    win(progress, 2);
    expect([progress.nextLevel("tour", LEVEL_COUNT), stored.get("knightwork.progress.tour.2")]).toEqual([3, later]);
  });
});
