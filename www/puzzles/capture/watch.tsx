// Edit a position, and watch best play.
import type { Screen } from "../../shell/puzzle.ts";
import { sentences } from "../../../common/words/format.ts";
import type { Props } from "./act.ts";
import { Diagnosis } from "./diagnosis.tsx";
import { Options } from "./options.tsx";
import { totalOf } from "./position.ts";
import { Ranking } from "./ranking.tsx";
import { reason, timelineTurns, withPlayers } from "./turns.tsx";

export function watch(props: Props): Screen {
  const { position, words } = props;
  const { state, review, solved, pointed, over } = position;
  const { problem, play, view } = state;
  const isChecking = (play.answer ?? play.odd ?? play.expected) !== undefined;
  const detail = problem.pawns.length ? words.capture.withBestPlay(problem.toMove) : words.capture.noPawnsYet;
  const [title, body] = reason(props) ?? [];
  return {
    intro: isChecking ? undefined : withPlayers(words.capture.intro),
    status: solved ? { headline: words.capture.moves(totalOf(review)), detail } : undefined,
    verdict: isChecking && solved && <Diagnosis {...props} />,
    sentence: title && (
      <>
        <h2>{withPlayers(title)}</h2> <p>{body}</p>
      </>
    ),
    prompt: pointed === undefined ? words.capture.prompts[view.tool] : words.capture.ghost(pointed),
    panel: <Ranking {...props} />,
    options: <Options {...props} />,
    turns: timelineTurns(props),
    narration: title && sentences(review.turns[over] ? words.capture.titled(over + 1, title) : "", body),
  };
}
