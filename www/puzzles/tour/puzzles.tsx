// The buttons that put clues on the board, and take them off.
import type { JSX } from "preact";
import type { TourSetup } from "#page";
import { job } from "../../jobs/jobs.ts";
import { run } from "../../jobs/runner.ts";
import { useApp } from "../../components/context.ts";
import type { Props } from "./act.ts";
import { PLAYABLE } from "./editing.ts";
import { openCount } from "./state.ts";

/** A puzzle on fewer open squares is trivial, and one on more is too long to enjoy. */
const MIN_PUZZLE_SQUARES = 12;
const MAX_PUZZLE_SQUARES = 144;

/** Makes a puzzle with clues on this board or, if the board does not suit one, on Play's own board. */
async function puzzleOn(board: TourSetup): Promise<TourSetup> {
  const seed = Math.floor(Math.random() * 2 ** 32);
  const squares = openCount(board);
  const suits = squares >= MIN_PUZZLE_SQUARES && squares <= MAX_PUZZLE_SQUARES;
  const { clues } = suits ? await run(job("newPuzzle", { problem: board, seed })) : { clues: [] };
  return clues[0]
    ? { ...board, start: clues[0].square, end: undefined, symmetry: undefined, clues }
    : puzzleOn({ ...PLAYABLE, closed: board.closed, style: board.style });
}

export function NewPuzzle({ position: { state }, words, dispatch }: Props): JSX.Element {
  const { store } = useApp();
  function show(problem: TourSetup): void {
    // The user may have changed the board while the puzzle was being made.
    if (store.position.state.problem === state.problem) dispatch({ type: "puzzle", problem: { ...problem, base: 1 } });
  }
  const make = (): unknown => puzzleOn(state.problem).then(show, store.fail);
  return <button onClick={make}>{words.tour.newPuzzle}</button>;
}

export const DropClues = ({ position: { board }, words, dispatch }: Props): JSX.Element | false =>
  board.clues.length > 0 && <button onClick={() => dispatch({ type: "drop-clues" })}>{words.tour.dropClues}</button>;
