// Why an answer to the capture game is wrong.
import type { Turn } from "../../lib/types.ts";
import { open } from "../open.ts";
import { type Child, button, h } from "../dom.ts";
import type { Suspect, WrongTurn } from "../jobs.ts";
import type { Ask } from "../solver.ts";
import { type Capture, type State, withCapture } from "../state.ts";
import { timeline } from "../timeline.ts";
import { NAMES, counted, place } from "../words.ts";
import { stepsBefore } from "./turns.ts";

const TURNS_COMPARED = 3;

/** The two lines side by side, from the turn at which they part. */
function comparison({ pawns }: Capture, turns: Turn[], wrong: WrongTurn[]): HTMLElement {
  const right = turns.map(({ player, pawn, path }) => ({ player, pawn, moves: path.length - 1 }));
  const words = (turn?: WrongTurn): string =>
    turn ? `${NAMES[turn.player]} ${place(pawns[turn.pawn]!)} +${turn.moves}` : "–";
  const parting = Math.max(
    0,
    right.findIndex((turn, index) => words(turn) !== words(wrong[index])),
  );
  const rows = right.slice(parting, parting + TURNS_COMPARED).map((turn, offset) => {
    const index = parting + offset;
    const jump = button(String(index + 1), () => timeline.seek(stepsBefore(turns, index)), "quiet");
    return h(
      "tr",
      {},
      h("td", {}, jump),
      h("td", offset ? "" : "good", words(turn)),
      h("td", offset ? "" : "bad", words(wrong[index])),
    );
  });
  return h(
    "table",
    {},
    h("tr", {}, ...["Turn", "Best play", "With the mistake"].map((title) => h("th", {}, title))),
    ...rows,
  );
}

function cause(state: State, turns: Turn[], { name, line, smaller }: Suspect): HTMLElement {
  const shrink = (): void => open({ ...withCapture(state, { pawns: smaller!.pawns }), answer: smaller!.total });
  return h(
    "div",
    "cause",
    h("b", {}, name),
    comparison(state.capture, turns, line),
    smaller && button(`See it fail with only ${counted(smaller.pawns.length, "pawn")}`, shrink),
  );
}

function causes(state: State, turns: Turn[], answer: number, suspects: Suspect[]): Child[] {
  if (!suspects.length) return [h("p", {}, "The known mistakes are compared on positions of up to 16 pawns.")];
  const likely = suspects.filter(({ total }) => total === answer);
  const verdict = likely.length
    ? `${likely.length > 1 ? "These mistakes give" : "This mistake gives"} exactly ${answer}. That makes a likely cause, not a certain one:`
    : `None of the known mistakes gives ${answer}.`;
  const totals = suspects.map(({ name, total }) => h("tr", {}, h("td", {}, name), h("td", {}, String(total))));
  return [
    h("p", {}, verdict),
    ...likely.map((suspect) => cause(state, turns, suspect)),
    h(
      "details",
      { open: !likely.length },
      h("summary", {}, "What each known mistake gives"),
      h("table", {}, ...totals),
    ),
  ];
}

export function diagnosis(state: State, turns: Turn[], ask: Ask): Child {
  const { capture, answer, expected } = state;
  if (answer === undefined && expected === undefined) return undefined;
  const truth = stepsBefore(turns);
  const verdict = (subject: string, value: number): HTMLElement =>
    value === truth
      ? h("h2", "good", `${subject}, ${value}, is right.`)
      : h("h2", "bad", `${subject}, ${value}, is wrong.`);
  const wrong = [answer, expected].find((value) => value !== undefined && value !== truth);
  const suspects = wrong === undefined ? undefined : ask("suspects", { capture, answer: wrong });
  return h(
    "div",
    "diagnosis",
    answer !== undefined && verdict("Your answer", answer),
    expected !== undefined && (expected !== truth || answer === undefined) && verdict("The text’s Expected", expected),
    ...(suspects ? causes(state, turns, wrong!, suspects) : []),
  );
}
