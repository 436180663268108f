// What was read, as a state of its puzzle.
import type { CaptureCase, TourProblem } from "#extras";
import { capture } from "../puzzles/capture/index.ts";
import { type CaptureState, EMPTY } from "../puzzles/capture/state.ts";
import { tour } from "../puzzles/tour/index.ts";
import { type TourState, UNPLAYED } from "../puzzles/tour/state.ts";
import type { Puzzle, State } from "../shell/puzzle.ts";
import { type Session, stateOf } from "../shell/session.ts";
import type { Saying } from "../words/index.ts";

export interface Opening {
  puzzle: Puzzle;
  state: State;
  summary: Saying;
}

export function caseOpening(session: Session, found: CaptureCase): Opening {
  const { output, expected, ...position } = found;
  const { play, view } = stateOf(session, capture);
  const state: CaptureState = {
    problem: { ...EMPTY, ...position },
    play: { taken: [], computer: play.computer, answer: output, expected },
    view: { ...view, mode: "watch" },
    moments: {},
  };
  return { puzzle: capture, state, summary: (words) => words.paste.readCase(found) };
}

export function tourOpening(session: Session, problem: TourProblem, text: string): Opening {
  const view = { ...stateOf(session, tour).view, mode: "watch", shade: false } as const;
  const state: TourState = { problem, play: { ...UNPLAYED, pasted: { text } }, view, moments: {} };
  return { puzzle: tour, state, summary: (words) => words.paste.readTour(problem) };
}
