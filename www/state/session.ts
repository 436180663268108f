// The whole page as one value: each puzzle's state, and the edits that can be undone. Every function here is pure.
import { sentences } from "../../common/words/format.ts";
import { isEqual } from "./edit.ts";
import { hasTimeline, isPutAside } from "./levels.ts";
import { AT_THE_END, type Moment, PENDING, resting, withMoment } from "./moment.ts";
import type { Notice, Outcome, Pointed, Position, Puzzle, Sources, State } from "./puzzle.ts";

const MAX_UNDOS = 500;

/** An entry of the undo or the redo stack. It holds the state to go back to. */
interface Edit {
  puzzle: Puzzle;
  state: State;
  /** The fields of the view that the edit changed too, such as the tool, with the values to go back to. */
  view: Partial<State["view"]>;
  /** The puzzle that was on screen before the edit. It differs from `puzzle` if, say, a link opened the other one. */
  from: Puzzle;
  /** Whether the edit fitted the camera afresh. Undoing it then does so too. */
  refit: boolean | undefined;
}

export interface Session {
  /** The puzzle on screen. */
  puzzle: Puzzle;
  /** Each puzzle's state, by the puzzle's name. One that is absent is at its opening. */
  states: Record<string, State>;
  /** What the drag that is under way would make of the state. */
  draft?: State | undefined;
  pointed?: Pointed | undefined;
  notice?: Notice | undefined;
  past: Edit[];
  future: Edit[];
  /** Counts the requests to fit the camera afresh. The director sees a request as a change in this number. */
  refits: number;
}

export const begin = (puzzle: Puzzle): Session => ({ puzzle, states: {}, past: [], future: [], refits: 0 });

export const stateOf = <S extends State>({ states }: Session, puzzle: { name: string; opening: S }): S =>
  (states[puzzle.name] as S | undefined) ?? puzzle.opening;

export function momentOf(puzzle: Puzzle, state: State): Moment {
  const { name, opening } = puzzle.replay(state);
  const moment = state.moments[name] ?? opening;
  // With no timeline to come forward on, a game rests only after its last move.
  return !hasTimeline(state) && moment.motion === "resting" ? AT_THE_END : moment;
}

/**
 * The position on screen. With `isCalm`, which is reduced motion, a replay that would start by itself is at its end.
 */
export function positionOf(session: Session, sources: Sources, isCalm: boolean): Position {
  const { puzzle, draft } = session;
  const state = stateOf(session, puzzle);
  const moment = momentOf(puzzle, state);
  if (draft)
    return puzzle.at(draft, draft.problem === state.problem ? resting(moment.time) : afterEdit(puzzle, draft), sources);
  const shown = isCalm && moment.motion === "autoplay" ? resting(Infinity) : moment;
  return puzzle.at(state, shown, sources, session.pointed);
}

/**
 * The moment to show after an edit. A replay that starts by itself is `PENDING`, in case more edits follow, unless the
 * edit has put it at its end.
 */
function afterEdit(puzzle: Puzzle, state: State): Moment {
  const moment = momentOf(puzzle, state);
  return puzzle.replay(state).opening.motion === "autoplay" && moment !== AT_THE_END ? PENDING : moment;
}

const withMomentAfterEdit = (puzzle: Puzzle, state: State): State =>
  withMoment(state, puzzle.replay(state).name, afterEdit(puzzle, state));

const withState = (session: Session, puzzle: Puzzle, state: State): Session => ({
  ...session,
  states: { ...session.states, [puzzle.name]: state },
});

/** Those of the named fields of `view` to which `other` gives a different value. */
function differences(view: State["view"], other: Partial<State["view"]>, names: string[]): Partial<State["view"]> {
  const keys = names as (keyof State["view"])[];
  return Object.fromEntries(keys.filter((key) => view[key] !== other[key]).map((key) => [key, view[key]]));
}

/** Moves along the timeline, which is no edit. */
export function seek(session: Session, moment: Moment): Session {
  const { puzzle } = session;
  const state = stateOf(session, puzzle);
  return withState(session, puzzle, withMoment({ ...state, transient: undefined }, puzzle.replay(state).name, moment));
}

/** Shows a puzzle with the outcome of an action. Whatever changes its problem or its play can be undone. */
export function apply(session: Session, outcome: Outcome, puzzle = session.puzzle): Session {
  const { state, notice, refit, incidental } = outcome;
  const before = stateOf(session, puzzle);
  // A hint lasts until the next action, unless that action is refused.
  const transient = state.transient === before.transient && !notice?.refused && !refit ? undefined : state.transient;
  const isSameProblem = isEqual(state.problem, before.problem);
  const after = { ...(isSameProblem || refit || incidental ? state : withMomentAfterEdit(puzzle, state)), transient };
  const next = { ...withState(session, puzzle, after), puzzle, notice, draft: undefined, pointed: undefined };
  if (refit || puzzle !== session.puzzle) next.refits++;
  if (incidental || (isSameProblem && isEqual(state.play, before.play))) return next;
  const loss = (isSameProblem && !refit) || isPutAside(before, state) ? undefined : puzzle.loss(before, state);
  if (loss) next.notice = { say: (words) => sentences(notice?.say(words), loss(words)), undoable: true };
  const view = differences(before.view, state.view, Object.keys({ ...before.view, ...state.view }));
  const edit = { puzzle, state: before, view, from: session.puzzle, refit };
  return { ...next, past: [...session.past.slice(1 - MAX_UNDOS), edit], future: [] };
}

/** Undoes or redoes an edit. Gives the new session, and the entry for the opposite stack. */
function swap(session: Session, edit: Edit): [Session, Edit] {
  const present = stateOf(session, edit.puzzle);
  const { problem, play, moments, view, transient } = edit.state;
  // Undoing a move of Play changes nothing that Watch shows, so a notice then says where the change was.
  const isSameProblem = isEqual(problem, present.problem);
  const isUnseen = isSameProblem && !edit.view.mode && view.mode !== present.view.mode;
  const notice: Notice | undefined = isUnseen ? { say: (words) => words.page.changedIn(view.mode) } : undefined;
  const restored = { problem, play, moments, transient, view: { ...present.view, ...edit.view } };
  const swapped = withState(
    session,
    edit.puzzle,
    isSameProblem ? restored : withMomentAfterEdit(edit.puzzle, restored),
  );
  return [
    { ...swapped, notice, draft: undefined, pointed: undefined, refits: session.refits + Number(Boolean(edit.refit)) },
    { ...edit, state: { ...present, view }, view: differences(present.view, edit.view, Object.keys(edit.view)) },
  ];
}

export function undo(session: Session): Session {
  const edit = session.past.at(-1);
  if (!edit) return session;
  const [swapped, undone] = swap(session, edit);
  return { ...swapped, puzzle: edit.from, past: session.past.slice(0, -1), future: [...session.future, undone] };
}

export function redo(session: Session): Session {
  const edit = session.future.at(-1);
  if (!edit) return session;
  const [swapped, redone] = swap(session, edit);
  return { ...swapped, puzzle: edit.puzzle, past: [...session.past, redone], future: session.future.slice(0, -1) };
}
