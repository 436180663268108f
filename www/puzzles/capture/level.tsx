// The capture game's screen in a level. It says nothing of a choice until the game is over, unless a hint is asked for.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { pawnDistances } from "#page";
import { letter, sentences } from "../../../common/words/format.ts";
import { LevelsButton } from "../../levels/buttons.tsx";
import { Ending, LevelWon } from "../../levels/ending.tsx";
import type { Challenge } from "../../state/levels.ts";
import type { Screen } from "../../state/puzzle.ts";
import type { Props } from "./act.ts";
import { gameOn } from "./levels.ts";
import { bestTotalOf, totalOf } from "./position.ts";
import { withPlayers } from "./turns.tsx";

/** The moves between the pawns that are left, so that looking ahead needs no counting of squares. */
function Between({ position: { state, choices }, words }: Props): JSX.Element | false {
  const distances = useMemo(() => pawnDistances(state.problem), [state.problem]);
  const left = [...distances.keys()].filter((pawn) => choices?.totals[pawn] !== undefined);
  return (
    left.length > 2 && (
      <table class="between">
        <caption>{words.levels.between}</caption>
        <thead>
          <tr>
            <td />
            {left.map((to) => (
              <th key={to} scope="col">
                {letter(to)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {left.map((from) => (
            <tr key={from}>
              <th scope="row">{letter(from)}</th>
              {left.map((to) => (
                <td key={to}>{distances[from]![to] || ""}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    )
  );
}

/** Names the first turn that cost moves, but not the pawn that was better, so that another try is still a puzzle. */
function Lost({ position: { review }, words, dispatch }: Props): JSX.Element {
  const turn = review.choices.findIndex(({ cost }) => cost > 0);
  const costly = words.levels.costlyTurn(turn + 1, review.turns[turn]!.pawn, review.choices[turn]!.cost);
  const hasMore = review.choices.slice(turn + 1).some(({ cost }) => cost > 0);
  const title = words.levels.fellShort(totalOf(review), bestTotalOf(review)!);
  return (
    <Ending tone="lost" title={title} text={sentences(costly, hasMore && words.levels.laterCost)}>
      <button class="primary" onClick={() => dispatch({ type: "restart" })}>
        {words.levels.tryAgain}
      </button>
      <button onClick={() => dispatch({ type: "see-why", turn })}>{words.levels.seeWhy}</button>
      <LevelsButton />
    </Ending>
  );
}

function Controls({ position: { state, choices }, words, dispatch }: Props): JSX.Element {
  return (
    <p class="row actions">
      <button disabled={choices?.best === undefined} onClick={() => dispatch({ type: "hint" })}>
        {words.page.hint}
      </button>
      <button disabled={!state.play.taken.length} onClick={() => dispatch({ type: "take-back" })}>
        {words.page.takeBack}
      </button>
      <LevelsButton />
    </p>
  );
}

/** What is going on: the goal, whose turn it is, or a hint. */
function sentence({ position: { state, review, over, turn, hint, choices }, words }: Props, goal: number): string {
  if (hint) {
    const isLost = choices!.totals[choices!.best!]! < goal;
    return isLost ? words.levels.outOfReach(goal) : words.capture.hint(choices!.best!, hint);
  }
  // From three pawns on, the table needs the room, and the player has met the rule.
  const { captureGoal, shortGoal } = words.levels;
  if (over === 0 && turn === 0) return (state.problem.pawns.length > 2 ? shortGoal : captureGoal)(goal);
  const { player, pawn, path } = review.turns[over === turn ? over - 1 : over]!;
  const taking = words.levels.takes(player, pawn, path.length - 1);
  return over === turn ? sentences(taking, words.levels.yourTurn) : taking;
}

export function level(props: Props, challenge: Challenge): Screen {
  const { position, words } = props;
  const { state, review, solved, over, step, attempt } = position;
  const goal = bestTotalOf(review);
  if (!solved || goal === undefined) return { status: undefined };
  const status = { headline: words.levels.name(challenge), detail: words.levels.movesOf(step, goal) };
  if (over === state.problem.pawns.length) {
    const unplayed = { ...state, ...gameOn(state.problem, challenge) };
    return {
      status,
      verdict: attempt?.isWon ? <LevelWon challenge={challenge} unplayed={unplayed} /> : <Lost {...props} />,
      narration: attempt?.isWon ? words.levels.solved : words.levels.fellShort(step, goal),
    };
  }
  return {
    status,
    sentence: withPlayers(sentence(props, goal)),
    narration: sentence(props, goal),
    panel: (
      <>
        <Controls {...props} />
        <Between {...props} />
      </>
    ),
  };
}
