// The position in Watch while a pasted tour stands in for the engine's.
import type { PastedTour } from "#readers";
import type { Numbering, TourStudy } from "#page";
import { type Moment, within } from "../../../state/moment.ts";
import type { Sources } from "../../../state/puzzle.ts";
import { type TourState, lookOf, plain } from "../state.ts";
import { type BasePosition, NO_SQUARES, draw } from "./shared.ts";

export interface PastedPosition extends BasePosition {
  kind: "pasted";
  /** The tour as it was read and checked. */
  pasted: PastedTour | undefined;
  /** Its steps, for the timeline. */
  numbering: Numbering | undefined;
  /** Whether the board has a tour at all. That is asked only if the pasted one has a fault and no sound beginning. */
  study: TourStudy | undefined;
}

/** Checks the state's pasted tour, if it has one. An older link holds the pasted text, which is read first. */
export function checkPasted({ play: { pasted } }: TourState, sources: Sources): PastedTour | undefined {
  if (!pasted) return undefined;
  const { tour, text = "", switched } = pasted;
  if (tour) return sources.ask("studyPastedTour", pasted);
  const read = sources.ask("readLinkedTour", { text });
  return read && sources.ask("studyPastedTour", { tour: read.tour, switched });
}

export function pastedAt(state: TourState, moment: Moment, sources: Sources): PastedPosition {
  const pasted = checkPasted(state, sources);
  const read = pasted?.status === "read" ? pasted : undefined;
  const problem = read?.problem ?? state.problem;
  const numbering = read?.numbering;
  const notes = {
    marks: read?.fault?.squares ?? NO_SQUARES,
    numbers: read?.fault?.numbers,
    base: read?.base ?? 0,
    look: lookOf(problem, state),
    foreshadow: true,
  };
  const study = read?.fault && !read.sound ? sources.ask("studyTour", plain(read.problem)) : undefined;
  const drawn = draw(state, { problem, numbering, notes }, sources);
  const now = within(moment, drawn.picture.steps);
  return { kind: "pasted", ...drawn, ...now, editable: false, pasted, numbering, study };
}
