// What is true of a capture game at one moment.
import { LEETCODE_SIDE, MAX_PAWNS_EXPLAINED } from "#limits";
import {
  type CaptureSetup,
  type Picture,
  type Choices,
  type Excerpt,
  type Review,
  type Square,
  captureLesson,
  capturePicture,
} from "#page";
import type { Suspect } from "#readers";
import { indexIn } from "../../../common/squares.ts";
import { type Moment, type Now, within } from "../../state/moment.ts";
import type { Attempt, Pointed, Position, Sources } from "../../state/puzzle.ts";
import { letter } from "../../../common/words/format.ts";
import { paceIn } from "./pace.ts";
import { COMPUTERS, type CaptureState, lessonTurn } from "./state.ts";

const NO_REVIEW: Review = { turns: [], choices: [] };
const NOTHING_TAPPED: number[] = [];

export interface CapturePosition extends Position<CaptureState> {
  /** The game on the timeline. Until it is `solved`, it holds only what is known of it. */
  review: Review;
  solved: boolean;
  /** How many turns are over. */
  over: number;
  /** The turn whose totals the labels show, and that a click in Play is for. It counts from 0. */
  turn: number;
  /** The pawns that can be taken at that turn, and what each leads to. */
  choices: Choices | undefined;
  hint?: Square | undefined;
  /** Whether that turn's totals are shown. Play hides them until the user has chosen. */
  showsTotals: boolean;
  /** The pawn that the user points at. The game that taking it leads to is previewed faintly, as a ghost. */
  pointed?: number | undefined;
  /** If the user's answer is wrong, the total that each known mistake would give. */
  suspects?: Suspect[] | undefined;
  /** The part of the game that a lesson works on, if not all. */
  excerpt?: Excerpt | undefined;
}

export const totalOf = ({ choices }: Review): number => choices.at(-1)?.step ?? 0;

/** The user's choices that the game on screen follows. After a lost level, Watch keeps those before the costly turn. */
function followed(state: CaptureState): number[] {
  const { play, view } = state;
  if (view.mode === "watch") return play.challenge ? play.taken.slice(0, lessonTurn(state)) : [];
  return view.mode === "play" || view.played ? play.taken : [];
}

/** Asks for the game. The last game of the same problem goes with the request, so that no turn is solved twice. */
function reviewOf(state: CaptureState, sources: Sources): { review: Review; solved: boolean } {
  const { problem, play, view } = state;
  const taken = followed(state);
  const computers = COMPUTERS[view.mode === "play" ? play.computer : "both"];
  const latest = sources.latest("reviewGame");
  const known = latest?.request.problem === problem ? latest.result : NO_REVIEW;
  const review = sources.ask("reviewGame", { problem, taken, computers }, { known });
  if (review) return { review, solved: true };
  // Until the result comes, the board shows the turns that the last game has in common with this one.
  const firstDifference = known.turns.findIndex(({ pawn }, turn) => pawn !== taken[turn]);
  const shared =
    firstDifference < 0
      ? known
      : { turns: known.turns.slice(0, firstDifference), choices: known.choices.slice(0, firstDifference + 1) };
  return { review: shared, solved: false };
}

/**
 * The position's `over` and `turn`. In Play, a click replaces an earlier turn only while the replay rests just before
 * that turn. At any other moment it is for the next turn of the game.
 */
function turnsAt({ view }: CaptureState, { turns, choices }: Review, now: Now): { over: number; turn: number } {
  const over = Math.max(
    0,
    choices.findLastIndex(({ step }) => step <= now.step),
  );
  const isBetweenTurns = !now.playing && choices[over]?.step === now.time;
  return { over, turn: view.mode === "play" && !isBetweenTurns ? turns.length : over };
}

/** The game if a pawn is taken at a turn of this one, and play is best from then on. */
function ghostOf(
  problem: CaptureSetup,
  known: Review,
  turn: number,
  pawn: number,
  sources: Sources,
): Review | undefined {
  const taken = [...known.turns.slice(0, turn).map((it) => it.pawn), pawn];
  return sources.askOptional("reviewGame", { problem, taken, computers: COMPUTERS.both }, { known });
}

function gameAt(state: CaptureState, moment: Moment, sources: Sources, aimed?: Pointed): CapturePosition {
  const { problem, view, transient } = state;
  const { review, solved } = reviewOf(state, sources);
  const now = within(moment, totalOf(review));
  const { over, turn } = turnsAt(state, review, now);
  const choices = review.choices[turn];
  const isPlay = view.mode === "play";
  const left = problem.pawns.filter((_, pawn) => choices?.totals[pawn] !== undefined);
  const hint = transient === "hint" ? problem.pawns[choices?.best ?? -1] : undefined;
  const isLevel = state.play.challenge !== undefined;
  // In free play, a turn's totals show once it is played. A level shows them only in Watch, after it is lost.
  const showsTotals = isLevel ? !isPlay : (view.values ?? (!isPlay || turn < review.turns.length));
  // In Watch a click on a pawn removes it, so pointing at it on the board must not preview its game. Its row does.
  const square = isPlay || aimed?.by === "row" ? aimed?.square : undefined;
  const pointed = square && indexIn(left, square) >= 0 ? indexIn(problem.pawns, square) : undefined;
  const ghost =
    solved && showsTotals && pointed !== undefined ? ghostOf(problem, review, turn, pointed, sources) : undefined;
  const choosing = isPlay ? turn : undefined;
  const heat = view.heat && !isPlay && !isLevel;
  const notes = {
    choosing,
    totals: showsTotals,
    distances: isLevel && isPlay,
    heat,
    pointed,
    hint,
    cleared: transient === "cleared",
  };
  return {
    ...now,
    ...paceIn(state, review, over, now.time),
    state,
    board: problem,
    picture: sources.picture([problem, review, ghost, ...Object.values(notes)], () =>
      capturePicture({ problem, review, notes: { ...notes, sequel: ghost?.turns.slice(turn + 1) ?? [] } }),
    ),
    // A level's board is small, and always shows whole.
    pieces: problem.pawns.length && !isLevel ? [problem.knight, ...problem.pawns] : [],
    isFixed: isLevel,
    routes: isPlay ? undefined : review.turns.map(({ path }) => path),
    marks: hint ? [hint] : [],
    editable: !isPlay && !isLevel,
    targets: isPlay ? left : undefined,
    hasFooter: heat,
    beats: review.choices.map(({ step }) => step),
    review,
    solved,
    over,
    turn,
    choices,
    hint,
    showsTotals,
    pointed,
  };
}

export const unsolved = (problem: CaptureSetup, cleared = false): Picture =>
  capturePicture({ problem, review: NO_REVIEW, notes: { cleared } });

function lessonAt(state: CaptureState, moment: Moment, sources: Sources): CapturePosition {
  const { problem, view, transient } = state;
  const { review, solved } = reviewOf(state, sources);
  const turn = lessonTurn(state);
  const { lesson } = view;
  const isWhole = turn === 0 && problem.pawns.length <= MAX_PAWNS_EXPLAINED;
  // In the lesson on the mask, a tap flips a pawn's bit. With no pawns there is no lesson, and taps add some.
  const flips = lesson === "mask" && problem.pawns.length > 0;
  const editable = isWhole && !flips;
  const tapped = typeof transient === "object" ? transient.tapped : NOTHING_TAPPED;
  const excerpt = solved && !isWhole ? sources.ask("lessonExcerpt", { problem, review, turn }) : undefined;
  const part = isWhole ? problem : excerpt?.problem;
  const shown = part || problem;
  const common = { state, board: problem, review, solved, over: 0, turn: 0, choices: undefined, editable, excerpt };
  const letters = shown.pawns.map((square) => letter(indexIn(problem.pawns, square)));
  const places = {
    pieces: shown.pawns.length ? [shown.knight, ...shown.pawns] : [],
    marks: [],
    hasFooter: false,
    showsTotals: false,
  };
  if (!part || !part.pawns.length) {
    const picture = sources.picture([problem, transient], () => unsolved(problem, transient === "cleared"));
    return { ...within(moment, 0), ...common, ...places, picture };
  }
  const picture = sources.picture([problem, lesson, part, tapped], () =>
    captureLesson({ problem: part, letters, lesson, tapped, movable: editable }),
  );
  const isSwapped = part.toMove === "bob" && lesson !== "distances";
  const differs = isSwapped
    ? "bob-first"
    : part.rows !== LEETCODE_SIDE || part.cols !== LEETCODE_SIDE
      ? "board"
      : undefined;
  const now = within(moment, picture.steps);
  return {
    ...now,
    ...common,
    ...places,
    picture,
    targets: flips ? part.pawns : undefined,
    // The sentences on the mask take a while to read.
    pace: flips ? 0.15 : 1,
    cardAt: (step) => ({ ...picture.card(step)!, differs, isFirst: step === 0 }),
  };
}

/** The final total with best play from a turn on. */
export function bestTotalOf({ choices }: Review, turn = 0): number | undefined {
  return choices[turn]?.totals[choices[turn].best ?? -1];
}

function attemptOf({ state, review, solved, over }: CapturePosition): Attempt | undefined {
  const { challenge, taken } = state.play;
  if (!challenge || !solved) return undefined;
  const isPlay = state.view.mode === "play";
  const isWon = isPlay && over === state.problem.pawns.length && totalOf(review) === bestTotalOf(review);
  return { challenge, moves: taken.map(String), isWon, isHelped: !isPlay || state.transient === "hint" };
}

export function at(state: CaptureState, moment: Moment, sources: Sources, pointed?: Pointed): CapturePosition {
  const position = inModeAt(state, moment, sources, pointed);
  return { ...position, attempt: attemptOf(position) };
}

function inModeAt(state: CaptureState, moment: Moment, sources: Sources, pointed?: Pointed): CapturePosition {
  const { problem, play, view } = state;
  if (view.mode === "explain") return lessonAt(state, moment, sources);
  const position = gameAt(state, moment, sources, pointed);
  const answer = [play.answer, play.expected].find(
    (value) => value !== undefined && value !== totalOf(position.review),
  );
  if (view.mode === "play" || !position.solved || answer === undefined) return position;
  return { ...position, suspects: sources.ask("suspects", { problem, answer })?.suspects };
}
