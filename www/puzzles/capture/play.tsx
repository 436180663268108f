// Play the game. The timeline picks the turn, so choosing at an earlier one tries another line.
import type { Screen, Status } from "../../shell/puzzle.ts";
import { sentences } from "../../words/format.ts";
import { Options } from "./options.tsx";
import { lastChoice } from "./playing.ts";
import { totalOf } from "./position.ts";
import type { Props } from "./act.ts";
import { Turns } from "./turns.tsx";

/** How good the last choice was that a person made before a turn. */
function verdict({ position, words }: Props, limit: number): string | undefined {
  const { review, state } = position;
  const turn = lastChoice(position, limit);
  if (turn < 0) return undefined;
  const [{ player, pawn }, { cost, best }] = [review.turns[turn]!, review.choices[turn]!];
  const [chosen, better] = [state.problem.pawns[pawn]!, state.problem.pawns[best!]!];
  return cost ? words.capture.worseChoice(chosen, player, cost, better) : words.capture.bestChoice(chosen);
}

function status(props: Props): Status {
  const { position, words } = props;
  const { state, review, over, turn, choices } = position;
  const { pawns } = state.problem;
  const first = review.choices[0]!;
  const best = first.totals[first.best ?? -1];
  if (best === undefined) return { headline: words.capture.noPawns, detail: words.capture.addPawns };
  if (over === pawns.length) {
    const [total, mistakes] = [totalOf(review), review.choices.filter(({ cost }) => cost > 0).length];
    const worst = review.choices.reduce((most, { cost }, at) => (cost > review.choices[most]!.cost ? at : most), 0);
    const detail = sentences(words.capture.summary(total, best, mistakes), mistakes ? verdict(props, worst + 1) : "");
    return { headline: words.capture.finalTotal(total), detail };
  }
  if (over === turn) {
    const { player, totals, best: pawn } = choices!;
    return {
      headline: words.capture.toChoose(player),
      detail: verdict(props, turn) ?? words.capture.aim(player, totals[pawn!]!),
    };
  }
  const { player, pawn } = review.turns[over]!;
  return { headline: words.capture.goesFor(player, pawns[pawn]!), detail: verdict(props, over + 1) ?? "" };
}

function prompt({ position: { state, review, choices, over, turn, hint }, words }: Props): string | undefined {
  if (hint) return words.capture.hint(hint);
  if (!choices || !state.problem.pawns.length) return undefined;
  if (choices.best === undefined) return words.capture.tryAnother;
  if (turn < review.turns.length) return words.capture.chooseAnew(choices.player);
  return over < turn ? words.capture.chooseNext(choices.player) : words.capture.choose;
}

export function play(props: Props): Screen {
  const { position, words, dispatch } = props;
  const { state, solved, turn, choices, hint } = position;
  const canChoose = choices?.best !== undefined;
  return {
    status: solved ? status(props) : undefined,
    prompt: prompt(props),
    panel: (
      <>
        <p class="row actions">
          {canChoose && <button onClick={() => dispatch({ type: "hint" })}>{words.page.hint}</button>}
          {lastChoice(position, turn) >= 0 && (
            <button onClick={() => dispatch({ type: "take-back" })}>{words.page.takeBack}</button>
          )}
          {state.play.taken.length > 0 && (
            <button onClick={() => dispatch({ type: "restart" })}>{words.page.startAgain}</button>
          )}
        </p>
        <div class="row choices">
          {state.problem.pawns.map(
            (square, pawn) =>
              choices?.totals[pawn] !== undefined && (
                <button
                  key={pawn}
                  class={square === hint ? "hinted" : ""}
                  onClick={() => dispatch({ type: "take", pawn })}
                >
                  {words.capture.take(square)}
                </button>
              ),
          )}
        </div>
        <Turns {...props} />
      </>
    ),
    options: <Options {...props} />,
  };
}
