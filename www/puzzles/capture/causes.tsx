// Shows which known mistakes would give the user's wrong answer.
import type { JSX } from "preact";
import type { Suspect, WrongTurn } from "#readers";
import { testBox } from "../../../common/programs/input.ts";
import { SmallCases } from "../../testing/small-cases.tsx";
import { useApp } from "../../components/context.ts";
import { copy } from "../../components/copy.ts";
import { NAMES, letter } from "../../../common/words/format.ts";
import type { Props } from "./act.ts";

const TURNS_COMPARED = 3;

/** One mistake, with its game beside the best game, from the first turn at which they differ. */
function Cause({ position, words, dispatch, suspect }: Props & { suspect: Suspect }): JSX.Element {
  const { problem } = position.state;
  const { mistake, line, best, smaller } = suspect;
  const brief = (turn?: WrongTurn): string =>
    turn ? `${NAMES[turn.player]} ${letter(turn.pawn)} +${turn.moves}` : "–";
  const right = best.map(brief);
  const firstDifference = Math.max(
    0,
    right.findIndex((text, turn) => text !== brief(line[turn])),
  );
  // After a tie, this best game may not be the one on the board. The table then starts a turn earlier, for context.
  const isOnBoard = best.every(({ pawn }, turn) => pawn === position.review.turns[turn]?.pawn);
  const first = isOnBoard ? firstDifference : Math.max(0, firstDifference - 1);
  const turns = [...right.keys()].slice(first, first + TURNS_COMPARED);
  return (
    <div class="cause">
      <b>{words.mistake(mistake, problem.toMove)}</b>
      <table hidden={!line.length}>
        <tr>
          {words.capture.comparison.map((title) => (
            <th key={title}>{title}</th>
          ))}
        </tr>
        {turns.map((turn) => (
          <tr key={turn}>
            <td>
              {isOnBoard ? (
                <button class="quiet" onClick={() => dispatch({ type: "go-to-turn", turn })}>
                  {turn + 1}
                </button>
              ) : (
                turn + 1
              )}
            </td>
            <td class={turn === firstDifference ? "good" : ""}>{right[turn]}</td>
            <td class={turn === firstDifference ? "bad" : ""}>{brief(line[turn])}</td>
          </tr>
        ))}
      </table>
      {smaller && (
        <button onClick={() => dispatch({ type: "shrink", pawns: smaller.pawns, answer: smaller.total })}>
          {words.capture.seeItFail(smaller.pawns.length)}
        </button>
      )}
    </div>
  );
}

/** Copies the position in the form that LeetCode's test box takes. */
function CopyCase({ position, words }: Props): JSX.Element {
  const { store } = useApp();
  const { knight, pawns } = position.state.problem;
  const copyCase = (): Promise<void> =>
    copy(store, Promise.resolve(testBox([...knight, pawns])), (it) => it.page.copied);
  return <button onClick={copyCase}>{words.testing.copyCase}</button>;
}

export function Causes({ suspects, wrong, ...props }: Props & { suspects: Suspect[]; wrong: number }): JSX.Element {
  const { position, words } = props;
  if (!suspects.length) return <p>{words.capture.tooManyToDiagnose}</p>;
  const { supposed, mistake: named } = position.state.play;
  const likely = suspects.filter(({ total, mistake }) => total === wrong && mistake === (named ?? mistake));
  const tested = likely.length ? words.testing.explained : words.testing.unexplained;
  return (
    <>
      {!supposed && <p>{named ? tested : words.capture.likelyMistakes(likely.length, wrong)}</p>}
      {!likely.length && !named && (
        <>
          <p>{words.testing.byHand}</p>
          <SmallCases task="capture" />
        </>
      )}
      {likely.map((suspect) => (
        <Cause key={suspect.mistake} {...props} suspect={suspect} />
      ))}
      {named && <CopyCase {...props} />}
      <details>
        <summary>{words.capture.everyMistake}</summary>
        <table>
          {suspects.map(({ mistake, total }) => (
            <tr key={mistake}>
              <td>{words.mistake(mistake, position.state.problem.toMove)}</td>
              <td>{total}</td>
            </tr>
          ))}
        </table>
      </details>
    </>
  );
}
