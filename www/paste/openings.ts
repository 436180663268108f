// What was read, as a state of its puzzle.
import type { CaptureProblem } from "#core";
import type { Pasted } from "#extras";
import { capture } from "../puzzles/capture/index.ts";
import { type CaptureState, EMPTY } from "../puzzles/capture/state.ts";
import { tour } from "../puzzles/tour/index.ts";
import { type TourState, UNPLAYED } from "../puzzles/tour/state.ts";
import type { Outcome, Puzzle, State } from "../shell/puzzle.ts";
import { type Session, stateOf } from "../shell/session.ts";
import { sentences } from "../words/format.ts";
import type { Saying } from "../words/index.ts";
import { type Rows, summaryOf } from "./mark.ts";

export interface Opening {
  puzzle: Puzzle;
  state: State;
}

/** The game that a table of names and totals may answer, if the user says so. */
export function shownGame(session: Session): CaptureProblem | undefined {
  const { problem } = stateOf(session, capture);
  return problem.pawns.length ? problem : undefined;
}

function caseOpening(session: Session, { case: found, oddOutput }: Pasted & { kind: "case" }): Opening {
  const { output, expected, name: _, ...position } = found;
  const { play, view } = stateOf(session, capture);
  const state: CaptureState = {
    problem: { ...EMPTY, ...position },
    play: { taken: [], computer: play.computer, answer: output, odd: oddOutput, expected },
    view: { ...view, mode: "watch", tool: "pawn" },
    moments: {},
  };
  return { puzzle: capture, state };
}

function tourOpening(session: Session, answer: Exclude<Pasted, { kind: "case" }>): Opening {
  const view = { ...stateOf(session, tour).view, mode: "watch", shade: false } as const;
  const pasted = answer.kind === "tour" ? { tour: answer.tour, switched: false } : undefined;
  const signs = answer.kind === "problem" ? answer.signs : undefined;
  const problem = { ...answer.problem, base: signs?.base };
  const state: TourState = { problem, play: { ...UNPLAYED, pasted }, view, moments: {} };
  return { puzzle: tour, state };
}

export const opening = (session: Session, answer: Pasted): Opening =>
  answer.kind === "case" ? caseOpening(session, answer) : tourOpening(session, answer);

/** The way from one reading of a text to another. */
function switchTo(wanted: Pasted, shown: Pasted): Saying {
  const open = wanted.kind === "problem" ? wanted.signs?.open : undefined;
  if (open === undefined) return ({ paste }) => paste.asTour;
  return ({ paste }) => (shown.kind === "tour" ? paste.asPuzzle : paste.takeAsOpen(open));
}

/** Opens one reading of a text, with a switch to each of the others, and from those back again. */
export function outcomeOf(session: Session, shown: Pasted, readings: Pasted[], unread: Rows["unread"] = []): Outcome {
  const { state } = opening(session, shown);
  const isOffered = (it: Pasted): boolean => {
    const other = opening(session, it);
    return it !== shown && !other.puzzle.refusal(other.state);
  };
  const others = readings.filter(isOffered).map((it) => ({
    label: switchTo(it, shown),
    get outcome() {
      return outcomeOf(session, it, readings);
    },
  }));
  const say: Saying = (words) => sentences(summaryOf(shown, words), unread.length > 0 && words.paste.unread(unread));
  return { state, refit: true, notice: { say, others, stays: unread.length > 0 } };
}
