// Every action on a tour.
import type { Change, Effect, Grip, Square, Style, Symmetry, TourSetup } from "#page";
import { indexIn } from "../../../common/squares.ts";
import { sentences } from "../../../common/words/format.ts";
import type { Message, Words } from "../../../common/words/index.ts";
import { refuse, withView } from "../../state/edit.ts";
import type { LessonAction } from "../../state/lesson.ts";
import { enterLevel, resumed } from "../../state/levels.ts";
import { AT_THE_END, autoplay, resting, withMoment } from "../../state/moment.ts";
import type { CommonAction, Notice, Outcome, ScreenProps } from "../../state/puzzle.ts";
import {
  type OtherTour,
  anotherTour,
  changeMode,
  dragOver,
  edit,
  effectOn,
  place,
  playFreely,
  replace,
  resize,
  setClosed,
  withMoves,
} from "./editing.ts";
import { gameOn, isOver } from "./levels.ts";
import type { TourPosition } from "./position.ts";
import type { PastedPosition } from "./positions/pasted.ts";
import { EMPTY, type NumberedSetup, type TourState, UNPLAYED, openCount, replay, revealed } from "./state.ts";
import { finish, hint, keep, move, takeBack } from "./walking.ts";

export type TourAction =
  | CommonAction<NumberedSetup>
  | LessonAction
  | { type: "lesson"; lesson: TourState["view"]["lesson"] }
  | {
      type: "look";
      view: Partial<Pick<TourState["view"], "walkFrom" | "quiet" | "onward" | "ways" | "shade" | "look">>;
    }
  | { type: "closed"; closed: boolean }
  | { type: "puzzle"; problem: NumberedSetup }
  | { type: "take-offer" | "drop-clues" | "reveal" }
  | { type: "symmetry"; symmetry: Symmetry | undefined }
  | { type: "reseed"; change?: OtherTour }
  | { type: "style"; style: Style }
  | { type: "hint" | "finish" | "take-back" }
  /** Keeps this many squares of the walk. */
  | { type: "keep"; count: number }
  /** Opens a level's tour in Watch, at this step. */
  | { type: "see-why"; step: number }
  | { type: "finish-pasted" | "drop-pasted" | "switch-pasted" };

/** The props of a part of the screen. A part that serves only some kinds of position names them. */
export type Props<P extends TourPosition = TourPosition> = ScreenProps<P, TourAction>;

/** The notice for a new puzzle. It states the rule, since a notice takes the place of the prompt that usually does. */
function puzzleNotice(before: TourSetup, puzzle: TourSetup): Notice<TourState> {
  const isMoved = openCount(puzzle) !== openCount(before);
  return { say: ({ tour }) => sentences(isMoved && tour.puzzleMoved(puzzle), tour.meetClues), undoable: isMoved };
}

export function grabs(position: TourPosition, grip: Grip | undefined): boolean {
  if (position.kind === "play") return grip?.piece === "knight";
  return position.editable && (grip !== undefined || position.state.view.tool === "block");
}

export function effect(position: TourPosition, square: Square): Effect | undefined {
  if (position.kind === "rules") return position.showsWalk ? undefined : "knight";
  if (position.kind !== "play") return position.editable ? effectOn(position.state, square) : undefined;
  const { targets, steps, board } = position;
  if (indexIn(targets, square) >= 0) return "choose";
  return !steps && !board.clues.length && !position.isFixed ? "knight" : undefined;
}

/** Takes the sound beginning of a pasted tour to Play, where the engine completes it. */
function finishPasted({ state, pasted, picture }: PastedPosition): TourState {
  if (pasted?.status !== "read") return state;
  const play = { ...state.play, path: picture.walk(pasted.sound - 1).slice(1), finish: true };
  const finished = withView(
    { ...state, problem: { ...EMPTY, ...pasted.problem, style: state.problem.style }, play },
    { mode: "play" },
  );
  return withMoment(finished, "play", autoplay(pasted.sound - 1));
}

/** Switches to the other reading of a pasted tour, where the reader had to assume one. */
function switchPasted(state: TourState): TourState {
  const { pasted } = state.play;
  return pasted ? { ...state, play: { ...UNPLAYED, pasted: { ...pasted, switched: !pasted.switched } } } : state;
}

/**
 * Refuses an edit while the board has clues, and offers to drop them. A stray click would otherwise spoil the puzzle.
 */
function guardingClues(state: TourState, outcome: Outcome<TourState>): Outcome<TourState> {
  if (!state.problem.clues.length || (outcome.state.problem === state.problem && !outcome.notice)) return outcome;
  const offer = { label: (words: Words) => words.tour.dropClues, outcome: edit(state, { clues: [] }) };
  return refuse(state, (words) => words.tour.puzzleStays, offer);
}

/** Takes a random problem. `change` is how the board had to be altered, if no start on it had a tour. */
function takeRandom(state: TourState, problem: TourSetup, change: Change | undefined): Outcome<TourState> {
  const replaced = replace(state, problem);
  if (!change) return { ...replaced, refit: true };
  const say: Message = (words) =>
    sentences(words.tour.randomChanged(words.advice.change(change)), replaced.notice?.say(words));
  return { state: replaced.state, refit: true, notice: { say, undoable: true } };
}

function raceFrom(state: TourState, start: Square | undefined): Outcome<TourState> {
  if (!start) return { state };
  const outcome = guardingClues(state, edit(state, { start }));
  return { ...outcome, state: withMoment(outcome.state, replay(state).name, autoplay(0)) };
}

export function act(position: TourPosition, action: TourAction): Outcome<TourState> {
  const { state, board, editable } = position;
  switch (action.type) {
    case "tap":
      if (position.kind === "play") return move(position, action.square);
      if (position.kind === "rules")
        return { state: withView(state, { walkFrom: position.showsWalk ? undefined : action.square }) };
      return editable ? guardingClues(state, place(state, action.square)) : { state };
    case "drag":
      if (position.kind === "play") return move(position, action.trail.at(-1)!);
      return editable ? guardingClues(state, dragOver(state, action.grip, action.trail)) : { state };
    case "tool":
      return { state: withView(state, { tool: action.tool as TourState["view"]["tool"] }) };
    case "mode":
      return changeMode(state, action.mode, action.level);
    case "challenge":
      return enterLevel(state, resumed(state, gameOn(action.problem, action.challenge), isOver));
    case "free-play":
      return playFreely(state);
    case "see-why":
      return { state: withMoment(withView(state, { mode: "watch" }), "watch", resting(action.step)) };
    case "look":
      return { state: withView(state, action.view) };
    case "race":
      return raceFrom(withView(state, { rule: action.rule }), action.start);
    case "lesson":
      return { state: withView(state, { lesson: action.lesson, rule: undefined, walkFrom: undefined }) };
    case "compare":
      return { state: withView(state, { rule: action.rule, side: action.side, walkFrom: undefined }) };
    case "plot-further":
      return { state: withView(state, { plotsAll: true }) };
    case "flip":
      return { state };
    case "order":
      return { state: withMoves(state, action.moves) };
    case "resize":
      return guardingClues(state, resize(state, action.size));
    case "clear": {
      const emptied = { start: undefined, end: undefined, blocked: [], clues: [] };
      return { ...edit(withView(state, { tool: "start" }), emptied), refit: true };
    }
    case "random":
      return takeRandom(state, action.problem, action.change);
    case "puzzle":
      return { notice: puzzleNotice(board, action.problem), ...edit(state, action.problem), refit: true };
    case "take-offer": {
      const offer = position.kind === "watch" || position.kind === "play" ? position.offer : undefined;
      return offer ? replace(state, offer.problem) : { state };
    }
    case "drop-clues":
      return edit(state, { clues: [] });
    case "reveal":
      return { state: withMoment(revealed(state), "watch", AT_THE_END) };
    case "closed":
      return setClosed(state, action.closed);
    case "symmetry": {
      const turned = edit(state, { symmetry: action.symmetry });
      return { ...turned, state: withMoment(turned.state, "watch", AT_THE_END) };
    }
    case "reseed":
      return { state: anotherTour(state, action.change ?? { seed: state.problem.seed + 1 }) };
    case "style":
      return { state: anotherTour(state, { style: action.style }) };
    // While a new mode's results are on their way, the last mode's buttons stay on screen. They then do nothing.
    case "hint":
      return position.kind === "play" ? hint(position) : { state };
    case "finish":
      return position.kind === "play" ? finish(position) : { state };
    case "take-back":
      return position.kind === "play" ? takeBack(position) : { state };
    case "keep":
      return position.kind === "play" ? keep(position, action.count) : { state };
    case "finish-pasted":
      return { state: position.kind === "pasted" ? finishPasted(position) : state };
    case "switch-pasted":
      return { state: switchPasted(state) };
    case "drop-pasted":
      return {
        state: { ...state, problem: { ...EMPTY, ...board, style: state.problem.style }, play: UNPLAYED, moments: {} },
      };
  }
}
