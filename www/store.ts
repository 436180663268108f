// The one current state, and its history.
import { checkPath, checkPosition } from "../pkg/wasm.js";
import { type Action, dismiss, warn } from "./notice.ts";
import { OPENING, type State, same, walked, withTour } from "./state.ts";
import { messageOf } from "./words.ts";

const MOST_UNDOS = 500;
const past: State[] = [];
const future: State[] = [];
const listeners: (() => void)[] = [];
let committed = OPENING;
let draft: State | undefined;

/** Why the solvers would refuse this state, if they would. */
export function faultOf(state: State): string | undefined {
  try {
    if (state.puzzle === "tour") {
      checkPath(state.tour, walked(state));
      return state.path.length && !state.tour.start ? "A path needs a start. Add one, as in start=0,0." : undefined;
    }
    checkPosition(state.capture);
    const stray = state.taken.find((pawn, turn) => !state.capture.pawns[pawn] || state.taken.indexOf(pawn) < turn);
    return stray === undefined ? undefined : `Pawn number ${stray} is taken, but it is not on the board.`;
  } catch (error) {
    return messageOf(error);
  }
}

/** The way out for an edit that only the tour's chosen end stands against. */
function freeingTheEnd(state: State): Action | undefined {
  const freed = withTour(state, { end: undefined });
  const helps = state.puzzle === "tour" && same(state.tour.end, committed.tour.end) && !faultOf(freed);
  return helps && !state.path.length
    ? { label: "Free the end, and go ahead", run: () => store.commit(freed) }
    : undefined;
}

function settle(state: State): void {
  [committed, draft] = [state, undefined];
  dismiss();
  store.refresh();
}

function travel(from: State[], to: State[]): void {
  const state = from.pop();
  if (!state) return;
  to.push(committed);
  // Undo is for edits, so the way of looking stays, unless the edit would not be seen in it.
  const { captureLesson, tourLesson, lastTurns, values, heat, onward, shade } = committed;
  const onlyInItsMode = ({ puzzle, taken, path, finish, pasted }: State): string =>
    JSON.stringify([puzzle, taken, path, finish, pasted]);
  const { mode } = onlyInItsMode(state) === onlyInItsMode(committed) ? committed : state;
  settle({ ...state, mode, captureLesson, tourLesson, lastTurns, values, heat, onward, shade });
}

export const store = {
  get state(): State {
    return draft ?? committed;
  },
  /** Whether a drag is under way. */
  get drafting(): boolean {
    return draft !== undefined;
  },
  canUndo: (): boolean => past.length > 0,
  canRedo: (): boolean => future.length > 0,
  undo: (): void => travel(past, future),
  redo: (): void => travel(future, past),

  subscribe(listener: () => void): void {
    listeners.push(listener);
  },

  /** Calls the listeners, for when something outside the state has changed. */
  refresh(): void {
    for (const listener of listeners) listener();
  },

  /** Makes an edit that can be undone, or says why it cannot be made and keeps the board. */
  commit(state: State): boolean {
    const fault = faultOf(state);
    if (!fault && JSON.stringify(state) !== JSON.stringify(committed)) {
      if (past.push(committed) > MOST_UNDOS) past.shift();
      future.length = 0;
    }
    settle(fault ? committed : state);
    if (fault) warn(fault, freeingTheEnd(state));
    return !fault;
  },

  /** Changes how the problem is looked at, which needs no undo. */
  adjust(change: Partial<State>): void {
    settle({ ...committed, ...change });
  },

  /** Shows a state for the length of a drag, if it is sound. No state ends the drag without a change. */
  preview(state?: State): void {
    if (state && faultOf(state)) return;
    draft = state;
    store.refresh();
  },
};
