// What the page must answer for a link, worked out without the page. Call the package's `init` first.
import { findTour, solveCapture, tryEveryStart } from "knightwork";
import { shape } from "../../common/links/shape.ts";
import { assertTour, captureTotal, distancesFrom, tourExists } from "../oracle.js";

const squaresIn = (query, key) =>
  query
    .get(key)
    ?.split(";")
    .map((square) => square.split(",").map(Number)) ?? [];

/** A link's problem, read here so as not to lean on the page's own reader. */
export function problemIn(link) {
  const query = new URLSearchParams(link.split("?")[1]);
  const list = (key) => squaresIn(query, key);
  const [rows, cols] = (query.get("size") ?? "50x50").split("x").map(Number);
  const capture = {
    rows,
    cols,
    knight: list("knight")[0],
    pawns: list("pawns"),
    toMove: query.get("first") ?? "alice",
  };
  const tour = {
    rows,
    cols,
    start: list("start")[0],
    end: list("end")[0],
    blocked: query.has("shape") ? shape({ rows, cols }).read(query.get("shape")) : list("blocked"),
    closed: query.has("closed"),
    clues: list("clues").map(([step, ...square]) => ({ step, square })),
  };
  return { query, capture, tour, taken: list("taken")[0] ?? [], path: list("path") };
}

/** The plain table, as far as that is quick. */
const totalOf = (game) => (game.pawns.length <= 15 ? captureTotal(game) : solveCapture(game).total);

/** The final total if these pawns are taken, and play is best from then on. */
export function outlook({ capture, taken }) {
  let position = capture;
  let total = 0;
  for (const knight of taken.map((pawn) => capture.pawns[pawn])) {
    total += distancesFrom(position.knight, capture.rows, capture.cols)[knight[0] * capture.cols + knight[1]];
    const toMove = position.toMove === "alice" ? "bob" : "alice";
    position = { ...position, knight, toMove, pawns: position.pawns.filter((pawn) => pawn !== knight) };
  }
  return total + totalOf(position);
}

/** A lesson starts from one turn. With more than six pawns left it keeps the pick and three others. */
function lessonAnswerFor({ query, capture, taken }) {
  const { total, turns } = solveCapture(capture);
  const count = capture.pawns.length;
  const usual = count > 6 ? count - 4 : 0;
  const turn = Math.max(0, Math.min(query.has("turn") ? query.get("turn") - 1 : usual, count - 2));
  if (turn === 0 && count <= 6) return new RegExp(`^${total} move`);
  if (query.has("played")) {
    const whole = outlook({ capture, taken: taken.slice(0, turn) });
    return new RegExp(`^\\d+ moves? (from turn ${turn + 1} on, of the game’s ${whole}$|in a smaller game)`);
  }
  const [pick, ...others] = turns.slice(turn).map(({ path }) => path.at(-1));
  const { path, player } = turns[turn];
  const totalWith = (pawns) =>
    solveCapture({ ...capture, knight: path[0], toMove: player, pawns: [pick, ...pawns] }).total;
  if (others.length < 6)
    return new RegExp(`^${totalWith(others)} moves from turn ${turn + 1} on, of the game’s ${total}$`);
  const subsets = (pawns, size) =>
    size ? pawns.flatMap((it, at) => subsets(pawns.slice(at + 1), size - 1).map((rest) => [it, ...rest])) : [[]];
  const totals = new Set(subsets(others, 3).map(totalWith));
  return new RegExp(`^(${[...totals].join("|")}) moves in a smaller game, as ${count - turn} pawns`);
}

function captureAnswer(problem) {
  const { query, capture, taken } = problem;
  const mode = query.get("mode");
  if (mode === "explain") return lessonAnswerFor(problem);
  if (!capture.pawns.length) return /^(No pawns|The board is empty|With no pawns)/;
  const best = totalOf(capture);
  if (mode !== "play") return new RegExp(`^${best} move`);
  if (query.has("level") || query.has("day")) return new RegExp(` of ${best} moves$`);
  // The timeline may stand at any turn, so the verdict may be on any choice so far.
  const verdicts = taken.map((pawn, turn) => {
    const [before, after] = [turn, turn + 1].map((count) => outlook({ capture, taken: taken.slice(0, count) }));
    const name = String.fromCharCode(65 + pawn);
    return before === after ? `${name} was a best choice` : `${name} cost \\w+ ${Math.abs(after - before)} move`;
  });
  const ending = `^Final total ${outlook(problem)} .* the ${best} of best play`;
  return new RegExp([`Best play gives ${best}\\.`, ...verdicts, " takes [A-Z]\\s*$", ending].join("|"));
}

function statusOf(tour) {
  const isSmall = tour.rows * tour.cols <= 20 && !tour.clues.length && !tour.symmetry;
  if (isSmall) return tourExists(tour) ? "found" : "impossible";
  return findTour(tour).status;
}

function pastedAnswer({ rows, cols, steps: { grid } }) {
  try {
    assertTour(
      { rows, cols },
      grid.cells.map((step) => step - grid.first),
    );
    return /^A valid/;
  } catch {
    return /^Not a tour/;
  }
}

function walkAnswer({ query, tour, path }) {
  // A pasted tour and a puzzle keep their own numbers, which may count from 0.
  const pasted = query.has("tour") ? JSON.parse(query.get("tour")).steps.grid.first : undefined;
  const first = pasted ?? (tour.clues.length ? Number(query.get("from")) : 1);
  const last = (tour.rows * tour.cols - tour.blocked.length - 1 + first).toLocaleString("en");
  if (statusOf(tour) === "impossible") return /^No tour:/;
  const goesOn = new RegExp(`^([\\d,]+ of ${last}\\b|Tour complete)`);
  if (!path.length) return goesOn;
  // Clues state a walk, but only on a small board, and the timeline may stand before its fatal move.
  if (query.has("step") || tour.rows * tour.cols > 256) return new RegExp(`${goesOn.source}|^Cannot be finished`);
  const walked = [tour.start, ...path].map((square, step) => ({ step, square }));
  return statusOf({ ...tour, clues: [...tour.clues, ...walked] }) === "found" ? goesOn : /^Cannot be finished/;
}

/** The lesson on the rules has a board of its own, and names the best rule's share of its starts. */
function rulesAnswer(query) {
  const side = Number(query.get("side") ?? 30);
  const moves = query.has("moves") ? squaresIn(query, "moves") : undefined;
  const scoreOf = (rule) => tryEveryStart({ rows: side, cols: side, rule, moves });
  const scores = ["warnsdorff", "warnsdorff-random", "pohl", "roth"].map(scoreOf);
  const share = [Math.max(...scores.map(({ tours }) => tours)), scores[0].possible];
  return new RegExp(`^${side} × ${side} .* ${share.map((it) => it.toLocaleString("en")).join(" of ")} `);
}

function tourAnswer(problem) {
  const { query, tour } = problem;
  const mode = query.get("mode");
  if (query.has("level") || query.has("day"))
    return new RegExp(` of ${tour.rows * tour.cols - tour.blocked.length} squares$`);
  if (mode === "play") return walkAnswer(problem);
  if (mode === "explain" && query.get("view") === "rules") return rulesAnswer(query);
  if (!mode && query.has("tour")) return pastedAnswer(JSON.parse(query.get("tour")));
  // A lesson ignores the clues and the symmetry.
  const asked = mode ? { ...tour, clues: [] } : { ...tour, symmetry: query.get("symmetry") ?? undefined };
  const found = new RegExp(`^${(tour.rows * tour.cols - tour.blocked.length).toLocaleString("en")} square`);
  return { found, impossible: /^No tour:/, undecided: /^Undecided/ }[statusOf(asked)];
}

/** A pattern for the page's status. */
export const answerFor = (link) => (link.startsWith("#capture") ? captureAnswer : tourAnswer)(problemIn(link));
