// The buttons that put clues on the board, and take them off.
import type { JSX } from "preact";
import type { TourSetup } from "#solvers";
import { job } from "../../jobs/jobs.ts";
import { run } from "../../jobs/runner.ts";
import { useApp } from "../../components/context.ts";
import type { Props } from "./act.ts";
import { PLAYABLE } from "./editing.ts";
import { openCount } from "./state.ts";

/** On other boards a puzzle is trivial, or too long to enjoy. */
const SQUARES = { fewest: 12, most: 144 };

/** On the board at hand if that suits, and otherwise on one that does. */
async function puzzleOn(board: TourSetup): Promise<TourSetup> {
  const [seed, squares] = [Math.floor(Math.random() * 2 ** 32), openCount(board)];
  const suits = squares >= SQUARES.fewest && squares <= SQUARES.most;
  const { clues } = suits ? await run(job("newPuzzle", { problem: board, seed })) : { clues: [] };
  return clues[0]
    ? { ...board, start: clues[0].square, end: undefined, symmetry: undefined, clues }
    : puzzleOn({ ...PLAYABLE, closed: board.closed, style: board.style });
}

export function NewPuzzle({ position: { state }, words, dispatch }: Props): JSX.Element {
  const { store } = useApp();
  const make = (): unknown =>
    puzzleOn(state.problem).then(
      (problem) =>
        store.position.state.problem === state.problem &&
        dispatch({ type: "puzzle", problem: { ...problem, base: 1 } }),
      store.fail,
    );
  return <button onClick={make}>{words.tour.newPuzzle}</button>;
}

export const DropClues = ({ position: { board }, words, dispatch }: Props): JSX.Element | false =>
  board.clues.length > 0 && <button onClick={() => dispatch({ type: "drop-clues" })}>{words.tour.dropClues}</button>;
