// Every action on a capture game.
import type { CaptureProblem, Hit, Player, Square } from "#core";
import { indexIn } from "../../board/squares.ts";
import { withView } from "../../shell/edit.ts";
import { resting, withMoment } from "../../shell/moment.ts";
import type { CommonAction, Outcome, ScreenProps } from "../../shell/puzzle.ts";
import { dragPiece, edit, resize, tapPiece } from "./editing.ts";
import { changeSides, choose, hint, lastChoice, rewind } from "./playing.ts";
import type { CapturePosition } from "./position.ts";
import { type CaptureState, type Computer, replay } from "./state.ts";

export type CaptureAction =
  | CommonAction<CaptureProblem>
  | { type: "look"; view: Partial<Pick<CaptureState["view"], "lesson" | "lastTurns">> }
  | { type: "overlay"; overlay: "values" | "heat"; on: boolean }
  | { type: "go-to-turn"; turn: number }
  | { type: "first"; player: Player }
  | { type: "answer"; answer: number | undefined }
  /** Keeps only the pawns on which a known mistake still shows. */
  | { type: "shrink"; pawns: Square[]; answer: number }
  | { type: "take"; pawn: number }
  | { type: "computer"; computer: Computer }
  | { type: "hint" | "take-back" | "restart" };

export type Props = ScreenProps<CapturePosition, CaptureAction>;

export const grabs = ({ editable }: CapturePosition, { piece }: Hit): boolean => editable && piece !== undefined;

function tap(position: CapturePosition, hit: Hit): Outcome<CaptureState> {
  const { state, editable } = position;
  if (editable) return tapPiece(position, hit);
  if (state.view.mode === "explain") return { state, notice: { say: (words) => words.capture.tooManyToExplain } };
  return hit.piece === "pawn" ? choose(position, indexIn(state.problem.pawns, hit.square)) : { state };
}

function goToTurn({ state, review }: CapturePosition, turn: number): CaptureState {
  return withMoment(state, replay(state).name, resting(review.choices[turn]?.step ?? 0));
}

export function act(position: CapturePosition, action: CaptureAction): Outcome<CaptureState> {
  const { state, turn } = position;
  switch (action.type) {
    case "tap":
      return tap(position, action.hit);
    case "drag":
      return dragPiece(position, action.hit, action.trail.at(-1)!);
    case "mode":
      return { state: withView(state, { mode: action.mode }) };
    case "look":
      return { state: withView(state, action.view) };
    case "overlay": {
      // An overlay is about a choice, so the replay rests where there is one.
      const shown = action.on ? goToTurn(position, position.choices?.best === undefined ? 0 : turn) : state;
      return { state: withView(shown, { [action.overlay]: action.on }) };
    }
    case "go-to-turn":
      return { state: goToTurn(position, action.turn) };
    case "resize":
      return resize(state, action.size);
    case "clear":
      return { ...edit(state, { pawns: [] }), refit: true };
    case "open":
      return { ...edit(state, action.problem), refit: true };
    case "first":
      return edit(state, { toMove: action.player });
    case "answer":
      return {
        state: { ...state, play: { ...state.play, answer: action.answer, supposed: undefined, mistake: undefined } },
      };
    case "shrink": {
      const smaller = edit(state, { pawns: action.pawns });
      const play = { ...smaller.state.play, answer: action.answer, supposed: true };
      return { ...smaller, state: { ...smaller.state, play }, refit: true };
    }
    case "take":
      return choose(position, action.pawn);
    case "computer":
      return changeSides(position, action.computer);
    case "hint":
      return hint(position);
    case "take-back":
      return rewind(position, Math.max(0, lastChoice(position, turn)));
    case "restart":
      return rewind(position, 0);
  }
}
