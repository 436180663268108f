// Every action on a capture game.
import { MAX_PAWNS_EXPLAINED } from "#limits";
import type { CaptureSetup, Effect, Grip, Player, Review, Square } from "#page";
import { indexIn } from "../../../common/squares.ts";
import { letter } from "../../../common/words/format.ts";
import { refuse, withView } from "../../state/edit.ts";
import type { LessonAction } from "../../state/lesson.ts";
import { LEFT_LEVEL, enterLevel, leaveLevel, levelToPlay, resumed } from "../../state/levels.ts";
import { AT_THE_END, resting, withMoment } from "../../state/moment.ts";
import type { CommonAction, Mode, Outcome, ScreenProps, Tap } from "../../state/puzzle.ts";
import { afterKnight, clear, dragPiece, edit, effectOn, place, remove, resize, withTool } from "./editing.ts";
import { LEVELS, gameOn, isOver, isUntouched } from "./levels.ts";
import { changeSides, choose, hint, playFrom, rewind, takeBack } from "./playing.ts";
import type { CapturePosition } from "./position.ts";
import { type CaptureState, type Computer, OPENING, replay } from "./state.ts";

export type CaptureAction =
  | CommonAction<CaptureSetup>
  | LessonAction
  | { type: "look"; view: Partial<Pick<CaptureState["view"], "lesson" | "turn" | "quiet">> }
  | { type: "overlay"; overlay: "values" | "heat"; on: boolean }
  | { type: "go-to-turn" | "explain-turn"; turn: number }
  /** Opens a lost level in Watch, at this turn. */
  | { type: "see-why"; turn: number }
  | { type: "first"; player: Player }
  | { type: "answer"; answer: number | undefined }
  /** Keeps only the pawns on which a known mistake still shows. */
  | { type: "shrink"; pawns: Square[]; answer: number }
  | { type: "remove"; square: Square }
  | { type: "take"; pawn: number }
  | { type: "computer"; computer: Computer }
  | { type: "hint" | "take-back" | "restart" };

export type Props = ScreenProps<CapturePosition, CaptureAction>;

export const grabs = ({ editable }: CapturePosition, grip: Grip | undefined): boolean => editable && grip !== undefined;

export function effect({ state, editable, targets = [] }: CapturePosition, square: Square): Effect | undefined {
  if (editable) return effectOn(state, square);
  return indexIn(targets, square) < 0 ? undefined : "choose";
}

function tap(position: CapturePosition, tapped: Tap): Outcome<CaptureState> {
  const { state, editable, review, over, targets } = position;
  if (editable) return place(state, tapped);
  if (state.view.mode === "explain" && targets) return flip(position, indexIn(targets, tapped.square));
  if (state.view.mode === "explain") return { state, notice: { say: (words) => words.capture.tooManyToExplain } };
  if (state.view.mode === "watch") return { state };
  const pawn = indexIn(state.problem.pawns, tapped.square);
  const isStanding = pawn >= 0 && review.turns.slice(0, over).every((turn) => turn.pawn !== pawn);
  if (isStanding) return choose(position, pawn);
  const isFinished = over === state.problem.pawns.length;
  return isFinished ? { state } : refuse(state, (words) => words.capture.choose);
}

function goToTurn(state: CaptureState, review: Review, turn: number): CaptureState {
  return withMoment(state, replay(state).name, resting(review.choices[turn]?.step ?? 0));
}

/** Opens the recursion at its last step, which compares the pawns, on a turn of the game that was played. */
function explainTurn(state: CaptureState, turn: number): Outcome<CaptureState> {
  const explained = withView(state, { mode: "explain", lesson: "recursion", turn: turn + 1, played: true });
  return { state: withMoment(explained, replay(explained).name, AT_THE_END) };
}

/** The last mistake on screen in free play, or -1. */
function lastMistake({ state, review, over }: CapturePosition): number {
  if (state.view.mode !== "play" || state.play.challenge) return -1;
  return review.choices.findLastIndex(({ cost }, turn) => cost > 0 && turn <= over);
}

/** Opens Explain on its first lesson or its last one, from this turn of the best game. */
function explainFrom(state: CaptureState, turn: number): CaptureState {
  const { view, problem } = state;
  const isPart = turn > 0 || problem.pawns.length > MAX_PAWNS_EXPLAINED;
  // A link that names no lesson means the distances, so that is what a state has until a lesson is chosen.
  const lesson = view.lesson === "distances" && !view.hasExplained ? "mask" : view.lesson;
  return withView(state, { mode: "explain", lesson, turn: isPart ? turn + 1 : undefined });
}

/**
 * Changes the mode. Explain starts from the last mistake in Play, or from a turn at which Watch was stopped. Play opens on
 * a level unless the user has a position of their own, and no other mode shows a level unasked.
 */
function changeMode(position: CapturePosition, mode: Mode, level: number): Outcome<CaptureState> {
  const { state: before, turn, choices, motion } = position;
  const { view, play } = before;
  if (mode === view.mode) return { state: before };
  const mistake = lastMistake(position);
  if (mode === "explain" && mistake >= 0) return explainTurn(before, mistake);
  const leaves = play.challenge !== undefined;
  const state = leaves ? leaveLevel(before, OPENING, "look") : before;
  const leaving = leaves && { refit: true, notice: LEFT_LEVEL };
  if (mode === "explain") {
    const isStopped = view.mode === "watch" && motion === "resting" && choices?.best !== undefined;
    return { state: explainFrom(state, isStopped ? turn : 0), ...leaving };
  }
  const hasExplained = view.hasExplained || view.mode === "explain";
  const changed = withView(state, { mode, turn: undefined, played: undefined, hasExplained });
  const game = mode === "play" && levelToPlay(state, isUntouched(state), gameOn(LEVELS[level - 1]!, { level }));
  return game ? enterLevel(changed, game) : { state: changed, ...leaving };
}

/** Flips a pawn's bit in the lesson on the mask. `pawn` is its place among the lesson's pawns. */
function flip({ state, step }: CapturePosition, pawn: number): Outcome<CaptureState> {
  if (pawn < 0) return { state };
  const tapped = typeof state.transient === "object" ? state.transient.tapped : [];
  return {
    state: { ...withMoment(state, replay(state).name, resting(step)), transient: { tapped: [...tapped, pawn] } },
  };
}

export function act(position: CapturePosition, action: CaptureAction): Outcome<CaptureState> {
  const { state, review, turn } = position;
  switch (action.type) {
    case "tap":
      return tap(position, action);
    case "drag":
      return action.grip ? dragPiece(state, action.grip, action.trail.at(-1)!) : { state };
    case "tool":
      return { state: withTool(state, action.tool as CaptureState["view"]["tool"]) };
    case "remove":
      return remove(state, action.square);
    case "mode":
      return changeMode(position, action.mode, action.level ?? 1);
    case "challenge":
      return enterLevel(state, resumed(state, gameOn(action.problem, action.challenge), isOver));
    case "free-play":
      return { state: leaveLevel(state, OPENING, "free-play"), refit: true };
    case "explain-turn":
      return explainTurn(state, action.turn);
    case "see-why":
      return { state: goToTurn(withView(state, { mode: "watch", turn: action.turn + 1 }), review, action.turn) };
    case "look":
      return { state: withView(state, action.view) };
    case "flip": {
      const letters = position.targets?.map((square) => letter(indexIn(state.problem.pawns, square)));
      return flip(position, letters?.indexOf(action.letter) ?? -1);
    }
    // These belong to the tour's lessons.
    case "race":
    case "order":
    case "compare":
    case "plot-further":
      return { state };
    case "overlay": {
      // The totals and the heat map are about a choice of pawn, so the replay goes to a turn at which there is one.
      const shown = action.on ? goToTurn(state, review, position.choices?.best === undefined ? 0 : turn) : state;
      if (action.overlay === "heat")
        return { state: withView(shown, { heat: action.on, tool: action.on ? "knight" : "pawn" }) };
      const isDefault = action.on === (state.view.mode === "watch");
      return { state: withView(shown, { values: isDefault ? undefined : action.on }) };
    }
    case "go-to-turn":
      return { state: goToTurn(state, review, action.turn) };
    case "resize":
      return resize(state, action.size);
    case "clear":
      return clear(state);
    case "random":
      return { state: afterKnight(edit(state, action.problem).state), refit: true };
    case "first":
      return edit(state, { toMove: action.player });
    case "answer":
      return {
        state: {
          ...state,
          play: { ...state.play, answer: action.answer, odd: undefined, supposed: undefined, mistake: undefined },
        },
      };
    case "shrink": {
      const smaller = edit(state, { pawns: action.pawns });
      const play = { ...smaller.state.play, answer: action.answer, supposed: true };
      return { ...smaller, state: { ...smaller.state, play }, refit: true };
    }
    case "take":
      return (state.view.mode === "play" ? choose : playFrom)(position, action.pawn);
    case "computer":
      return changeSides(position, action.computer);
    case "hint":
      return hint(position);
    case "take-back":
      return takeBack(position);
    case "restart":
      return rewind(position, 0);
  }
}
