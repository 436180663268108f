// The capture game's screen in Play. A choice is for the turn on the timeline, so going back tries another game.
import type { JSX } from "preact";
import type { Review } from "#page";
import { LevelsButton } from "../../levels/buttons.tsx";
import { Ending } from "../../levels/ending.tsx";
import type { Screen, Status } from "../../state/puzzle.ts";
import { letter, sentences } from "../../../common/words/format.ts";
import type { Props } from "./act.ts";
import { level } from "./level.tsx";
import { Options } from "./options.tsx";
import { shownChoice } from "./playing.ts";
import { type CapturePosition, bestTotalOf, totalOf } from "./position.ts";
import { Ranking, ranked } from "./ranking.tsx";
import { timelineTurns } from "./turns.tsx";

/** The choice that the screen judges, or -1. If the user has asked for quiet, that is none. */
const toldChoice = (position: CapturePosition): number => (position.state.view.quiet ? -1 : shownChoice(position));

const worstTurn = ({ choices }: Review): number =>
  choices.reduce((worst, { cost }, turn) => (cost > choices[worst]!.cost ? turn : worst), 0);

/** How good the choice at a turn was, if there is such a turn. */
function verdict({ position: { review }, words }: Props, turn: number): string | undefined {
  if (turn < 0) return undefined;
  const { player, pawn } = review.turns[turn]!;
  const { cost, best } = review.choices[turn]!;
  return cost ? words.capture.worseChoice(pawn, player, cost, best!) : words.capture.bestChoice(pawn);
}

/** The total that each pawn would have led to at a turn. These were hidden while the user chose. */
function Revealed({ position: { review }, words, turn }: Props & { turn: number }): JSX.Element {
  const choices = review.choices[turn]!;
  const chosen = review.turns[turn]!.pawn;
  return (
    <p class={`revealed for-${choices.player}`}>
      {words.capture.totalsAt(turn + 1)}{" "}
      {ranked(choices).map((pawn) => (
        <span key={pawn} aria-current={pawn === chosen}>
          <b>{letter(pawn)}</b> {choices.totals[pawn]}{" "}
        </span>
      ))}
    </p>
  );
}

function status(props: Props): Status {
  const { position, words } = props;
  const { state, review, over, turn, choices } = position;
  const { pawns } = state.problem;
  const best = bestTotalOf(review);
  if (best === undefined) return { headline: words.capture.noPawns, detail: words.capture.addPawns };
  if (over === pawns.length) {
    const total = totalOf(review);
    const mistakes = review.choices.filter(({ cost }) => cost > 0).length;
    const detail = sentences(
      words.capture.summary(total, best, mistakes),
      mistakes ? verdict(props, worstTurn(review)) : "",
    );
    return { headline: words.capture.finalTotal(total), detail };
  }
  if (over === turn) {
    const { player, totals, best: pawn } = choices!;
    return {
      headline: words.capture.toChoose(player),
      detail:
        verdict(props, toldChoice(position)) ?? words.capture.aim(player, state.view.quiet ? best : totals[pawn!]!),
    };
  }
  const { player, pawn } = review.turns[over]!;
  return { headline: words.capture.goesFor(player, pawn), detail: verdict(props, toldChoice(position)) ?? "" };
}

function prompt({ position: { state, review, choices, over, turn, hint }, words }: Props): string | undefined {
  if (hint) return words.capture.hint(choices!.best!, hint);
  if (!choices || !state.problem.pawns.length) return undefined;
  if (choices.best === undefined) return words.capture.tryAnother;
  if (turn < review.turns.length) return words.capture.chooseAnew(choices.player);
  return over < turn ? words.capture.chooseNext(choices.player) : words.capture.choose;
}

/** A mistake as soon as it is made, and the end of a game with none. */
function Outcome(props: Props): JSX.Element | undefined {
  const { position, words, dispatch } = props;
  const { state, review, over } = position;
  const isOver = over > 0 && over === state.problem.pawns.length;
  const mistake = isOver ? worstTurn(review) : toldChoice(position);
  if (review.choices[mistake]?.cost) {
    return (
      <Ending tone="lost" title={words.levels.mistakeAt(mistake + 1)}>
        <button onClick={() => dispatch({ type: "explain-turn", turn: mistake })}>{words.levels.seeWhy}</button>
      </Ending>
    );
  }
  if (!isOver || !state.play.taken.length) return undefined;
  return <Ending tone="won" title={words.levels.perfect} />;
}

export function play(props: Props): Screen {
  const { position, words, dispatch } = props;
  const { state, solved, turn, choices, over } = position;
  if (state.play.challenge) return level(props, state.play.challenge);
  const isQuiet = state.view.quiet && over < state.problem.pawns.length;
  const canChoose = choices?.best !== undefined;
  const chosen = shownChoice(position);
  // The last turn has only one pawn left, so there are no totals to compare.
  const isRevealed = !isQuiet && chosen >= 0 && chosen !== turn && chosen < state.problem.pawns.length - 1;
  return {
    status: solved ? status(props) : undefined,
    verdict: solved && <Outcome {...props} />,
    sentence: isRevealed && <Revealed {...props} turn={chosen} />,
    prompt: prompt(props),
    panel: (
      <>
        <p class="row actions">
          {canChoose && <button onClick={() => dispatch({ type: "hint" })}>{words.page.hint}</button>}
          {chosen >= 0 && <button onClick={() => dispatch({ type: "take-back" })}>{words.page.takeBack}</button>}
          {state.play.taken.length > 0 && (
            <button onClick={() => dispatch({ type: "restart" })}>{words.page.startAgain}</button>
          )}
          <LevelsButton />
        </p>
        <Ranking {...props} />
      </>
    ),
    options: <Options {...props} />,
    turns: isQuiet ? undefined : timelineTurns(props),
  };
}
