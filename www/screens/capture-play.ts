// Play the capture game. The timeline picks the turn, so choosing at an earlier one tries another line.
import type { Player } from "../../lib/types.ts";
import { Show } from "../../pkg/wasm.js";
import { button, fill, h } from "../dom.ts";
import { NO_REVIEW, type Review } from "../jobs.ts";
import type { Ask } from "../solver.ts";
import { type Capture, type Computer, type State, indexIn } from "../state.ts";
import { store } from "../store.ts";
import { timeline } from "../timeline.ts";
import { NAMES, counted, place } from "../words.ts";
import { latestReview, reviewOf } from "./reviews.ts";
import type { Screen, Status } from "./screen.ts";
import { stepsBefore, turnAt, turnList } from "./turns.ts";

const COMPUTERS: Record<Computer, Player[]> = { alice: ["alice"], bob: ["bob"], both: ["alice", "bob"], none: [] };

/** The turn for which a hint was asked. Any move ends it. */
let hinted: { state: State; turn: number } | undefined;

const playerAt = ({ toMove }: Capture, turn: number): Player =>
  (turn % 2 === 0) === (toMove === "alice") ? "alice" : "bob";
const pawnsOf = ({ turns }: Review): number[] => turns.map(({ pawn }) => pawn);

function bestAt(capture: Capture, { outcomes }: Review, turn: number): { pawn: number; total: number } {
  const totals = outcomes[turn]?.filter((total) => total !== undefined) ?? [];
  const total = playerAt(capture, turn) === "alice" ? Math.max(...totals) : Math.min(...totals);
  return { pawn: outcomes[turn]?.indexOf(total) ?? -1, total };
}

function costOf(capture: Capture, review: Review, turn: number): number {
  return Math.abs(bestAt(capture, review, turn).total - review.outcomes[turn]![review.turns[turn]!.pawn]!);
}

/** The computer's replies so far stay played when the sides change. */
export function withComputer(state: State, computer: Computer): State {
  const review = latestReview(state.capture);
  return { ...state, computer, taken: review ? pawnsOf(review) : state.taken };
}

function statusOf({ capture }: State, review: Review, lastChoice: number): Status {
  if (!capture.pawns.length) return { headline: "No pawns", detail: "Add some under Watch, or press Random." };
  const [best, { turns }] = [bestAt(capture, review, 0).total, review];
  let verdict = "";
  if (lastChoice >= 0) {
    const [cost, chosen] = [costOf(capture, review, lastChoice), turns[lastChoice]!];
    const better = place(capture.pawns[bestAt(capture, review, lastChoice).pawn]!);
    const outcome = cost
      ? `cost ${NAMES[chosen.player]} ${counted(cost, "move")}: ${better} was best`
      : "was a best choice";
    verdict = `${place(capture.pawns[chosen.pawn]!)} ${outcome}.`;
  }
  if (turns.length < capture.pawns.length) {
    const player = playerAt(capture, turns.length);
    const aim = `Make the total as ${player === "alice" ? "high" : "low"} as you can. Best play gives ${best}.`;
    return { headline: `${NAMES[player]} to choose`, detail: verdict || aim };
  }
  const total = stepsBefore(turns);
  const mistakes = turns.filter((_, turn) => costOf(capture, review, turn)).length;
  const gap = total === best ? "the same as" : `${Math.abs(total - best)} ${total > best ? "more" : "fewer"} than`;
  return {
    headline: `Final total ${total}`,
    detail: `That is ${gap} the ${best} of best play, with ${mistakes ? counted(mistakes, "mistake") : "no mistakes"}.`,
  };
}

export function playCapture(state: State, ask: Ask): Screen {
  const { capture, taken, values, heat } = state;
  const computers = COMPUTERS[state.computer];
  const known = latestReview(capture) ?? NO_REVIEW;
  const solved = reviewOf(capture, taken, computers, ask);
  // While the solver works, the board keeps the turns that the old line shares with the new.
  const shared = pawnsOf(known).findIndex((pawn, turn) => pawn !== taken[turn]);
  const review = solved ?? { ...known, turns: shared < 0 ? known.turns : known.turns.slice(0, shared) };
  const { turns } = review;

  const isPerson = (turn: number): boolean => !computers.includes(playerAt(capture, turn));
  const lastChoice = turns.findLastIndex((_, turn) => isPerson(turn));
  /** The turn that a choice would be for. */
  function turnInHand(): number {
    const turn = timeline.playing ? turns.length : turnAt(turns, timeline.step);
    return isPerson(turn) ? turn : turn + 1;
  }
  function choose(pawn: number): void {
    const turn = turnInHand();
    if (!solved || review.outcomes[turn]?.[pawn] === undefined) return;
    timeline.seek(stepsBefore(turns, turn));
    store.commit({ ...state, taken: [...pawnsOf(review).slice(0, turn), pawn] });
    timeline.autoplay(stepsBefore(turns, turn));
  }
  function hint(): void {
    hinted = { state, turn: turnInHand() };
    timeline.seek(stepsBefore(turns, hinted.turn));
    store.refresh();
  }
  const takeBack = (): boolean => store.commit({ ...state, taken: pawnsOf(review).slice(0, lastChoice) });
  const hintedPawn = hinted?.state === state ? capture.pawns[bestAt(capture, review, hinted.turn).pawn] : undefined;

  const choices = h("div", "row choices");
  const hintButton = button("Hint", hint);
  let offered: number | undefined;
  function offerChoices(): void {
    if (!solved || offered === turnInHand()) return;
    offered = turnInHand();
    const open = capture.pawns.flatMap((square, pawn) =>
      review.outcomes[offered!]?.[pawn] === undefined
        ? []
        : button(`Take ${place(square)}`, () => choose(pawn), square === hintedPawn ? "hinted" : ""),
    );
    hintButton.disabled = !open.length;
    fill(choices, open);
  }
  const mistake = (turn: number): string =>
    costOf(capture, review, turn) ? `cost ${costOf(capture, review, turn)}` : "";
  const { list, follow } = turnList(capture, turns, mistake);
  offerChoices();

  return {
    show: () => Show.capture(capture, review, { values, heat, preview: true, spotlight: hintedPawn }),
    status: solved && statusOf(state, review, lastChoice),
    prompt: hintedPawn
      ? `Hint: ${place(hintedPawn)} is a best choice.`
      : turns.length
        ? "To try another line, click a turn and choose again."
        : "Click the pawn that the knight should take.",
    panel: [
      choices,
      h(
        "p",
        "row",
        hintButton,
        h("button", { onclick: takeBack, disabled: lastChoice < 0 }, "Take back"),
        h("button", { onclick: () => store.commit({ ...state, taken: [] }), disabled: !taken.length }, "Start again"),
      ),
      list,
    ],
    solution: () => (turns.length === capture.pawns.length ? { capture, turns } : undefined),
    story: JSON.stringify(["play", capture]),
    opening: "follow",
    moves: String(pawnsOf(review)),
    pace: Math.max(4, Math.max(capture.rows, capture.cols) / 4),
    follow(step) {
      follow(step);
      offerChoices();
    },
    tap: (square) => choose(indexIn(capture.pawns, square)),
  };
}
