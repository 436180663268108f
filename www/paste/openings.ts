// What was read, as a state of its puzzle.
import type { Pasted } from "#readers";
import { type Rows, summaryOf } from "../../common/marks.ts";
import { sentences } from "../../common/words/format.ts";
import type { Message } from "../../common/words/index.ts";
import type { Openable, Outcome, Puzzle, State } from "../state/puzzle.ts";
import { stateOf } from "../state/session.ts";
import type { Store } from "../state/store.ts";

export function opening({ puzzles, session }: Store, pasted: Openable): { puzzle: Puzzle; state: State } {
  const all = puzzles.map((puzzle) => ({ puzzle, state: puzzle.open(pasted, stateOf(session, puzzle)) }));
  return all.find((it): it is { puzzle: Puzzle; state: State } => it.state !== undefined)!;
}

/** The label of the button that switches from the reading that is shown to another, as from a tour to a puzzle. */
function switchLabel(wanted: Pasted, shown: Pasted): Message {
  const open = wanted.kind === "problem" ? wanted.signs?.open : undefined;
  if (open === undefined) return ({ paste }) => paste.asTour;
  return ({ paste }) => (shown.kind === "tour" ? paste.asPuzzle : paste.takeAsOpen(open));
}

/** Opens one reading of a text, with a switch to each of the others, and from those back again. */
export function outcomeOf(store: Store, shown: Pasted, readings: Pasted[], unread: Rows["unread"] = []): Outcome {
  const { state } = opening(store, shown);
  const isOffered = (it: Pasted): boolean => {
    const other = opening(store, it);
    return it !== shown && !other.puzzle.refusal(other.state);
  };
  const others = readings.filter(isOffered).map((it) => ({
    label: switchLabel(it, shown),
    get outcome() {
      return outcomeOf(store, it, readings);
    },
  }));
  const say: Message = (words) => sentences(summaryOf(shown, words), unread.length > 0 && words.marks.unread(unread));
  return { state, refit: true, notice: { say, others, stays: others.length > 0 } };
}
