// Why an answer is wrong.
import type { JSX } from "preact";
import type { Suspect, WrongTurn } from "#readers";
import { testBox } from "../../../common/programs/input.ts";
import { SmallCases } from "../../testing/small-cases.tsx";
import { useApp } from "../../components/context.ts";
import { copy } from "../../components/copy.ts";
import { NAMES, letter } from "../../../common/words/format.ts";
import type { Props } from "./act.ts";

const TURNS_COMPARED = 3;

/** The two lines side by side, from the first turn that is not a best one. */
function Cause({ position, words, dispatch, suspect }: Props & { suspect: Suspect }): JSX.Element {
  const { problem } = position.state;
  const { mistake, line, best, smaller } = suspect;
  const brief = (turn?: WrongTurn): string =>
    turn ? `${NAMES[turn.player]} ${letter(turn.pawn)} +${turn.moves}` : "–";
  const right = best.map(brief);
  const parting = Math.max(
    0,
    right.findIndex((text, turn) => text !== brief(line[turn])),
  );
  // After a tie, the best line here is not the one on the board. Its last sound turn then shows where it has got to.
  const isOnBoard = best.every(({ pawn }, turn) => pawn === position.review.turns[turn]?.pawn);
  const first = isOnBoard ? parting : Math.max(0, parting - 1);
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
            <td class={turn === parting ? "good" : ""}>{right[turn]}</td>
            <td class={turn === parting ? "bad" : ""}>{brief(line[turn])}</td>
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

/** As LeetCode's test box takes it. */
function CopyCase({ position, words }: Props): JSX.Element {
  const [{ store }, { knight, pawns }] = [useApp(), position.state.problem];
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
