// What was read, as a state of its puzzle.
import type { CaptureProblem } from "#core";
import type { Marked } from "#extras";
import { capture } from "../puzzles/capture/index.ts";
import { type CaptureState, EMPTY } from "../puzzles/capture/state.ts";
import { tour } from "../puzzles/tour/index.ts";
import { type TourState, UNPLAYED } from "../puzzles/tour/state.ts";
import type { Outcome, Puzzle, State } from "../shell/puzzle.ts";
import { type Session, stateOf } from "../shell/session.ts";
import type { Saying } from "../words/index.ts";

export interface Opening {
  puzzle: Puzzle;
  state: State;
  summary: Saying;
}

/** The game that a table of names and totals is taken to answer. */
export function shownGame(session: Session): CaptureProblem | undefined {
  const { problem } = stateOf(session, capture);
  return session.puzzle.name === capture.name && problem.pawns.length ? problem : undefined;
}

function caseOpening(session: Session, { case: found, oddOutput }: Marked & { kind: "case" }): Opening {
  const { output, expected, name: _, ...position } = found;
  const { play, view } = stateOf(session, capture);
  const state: CaptureState = {
    problem: { ...EMPTY, ...position },
    play: { taken: [], computer: play.computer, answer: output, expected },
    view: { ...view, mode: "watch", tool: "pawn" },
    moments: {},
  };
  const summary: Saying = ({ paste }) => (oddOutput ? paste.oddOutput(oddOutput) : paste.readCase(found));
  return { puzzle: capture, state, summary };
}

function tourOpening(session: Session, answer: Exclude<Marked, { kind: "case" }>): Opening {
  const view = { ...stateOf(session, tour).view, mode: "watch", shade: false } as const;
  const pasted = answer.kind === "tour" ? { tour: answer.tour, switched: false } : undefined;
  const signs = answer.kind === "problem" ? answer.signs : undefined;
  const problem = { ...answer.problem, base: signs?.base };
  const state: TourState = { problem, play: { ...UNPLAYED, pasted }, view, moments: {} };
  const summary: Saying = ({ paste }) =>
    signs
      ? paste.readDrawing(problem, problem.clues.length, signs)
      : (pasted ? paste.readTour : paste.readProblem)(problem);
  return { puzzle: tour, state, summary };
}

export const opening = (session: Session, answer: Marked): Opening =>
  answer.kind === "case" ? caseOpening(session, answer) : tourOpening(session, answer);

/** The way from one reading of a text to another. */
function switchTo(wanted: Marked, shown: Marked): Saying {
  const open = wanted.kind === "problem" ? wanted.signs?.open : undefined;
  if (open === undefined) return ({ paste }) => paste.asTour;
  return ({ paste }) => (shown.kind === "tour" ? paste.asPuzzle : paste.takeAsOpen(open));
}

/** Opens one reading of a text, with a switch to each of the others, and from those back again. */
export function outcomeOf(session: Session, shown: Marked, readings: Marked[]): Outcome {
  const { state, summary } = opening(session, shown);
  const isOffered = (it: Marked): boolean => {
    const other = opening(session, it);
    return it !== shown && !other.puzzle.refusal(other.state);
  };
  const others = readings.filter(isOffered).map((it) => ({
    label: switchTo(it, shown),
    get outcome() {
      return outcomeOf(session, it, readings);
    },
  }));
  return { state, refit: true, notice: { say: summary, others } };
}
