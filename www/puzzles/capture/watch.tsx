// Edit a position, and watch best play.
import type { Screen } from "../../shell/puzzle.ts";
import { Diagnosis } from "./diagnosis.tsx";
import { Options } from "./options.tsx";
import { totalOf } from "./position.ts";
import type { Props } from "./act.ts";
import { Turns } from "./turns.tsx";

export function watch(props: Props): Screen {
  const { position, words } = props;
  const { state, review, solved } = position;
  const { problem, play } = state;
  const isChecking = play.answer !== undefined || play.expected !== undefined;
  const detail = problem.pawns.length ? words.capture.withBestPlay(problem.toMove) : words.capture.noPawnsYet;
  return {
    intro: isChecking ? undefined : words.capture.intro,
    status: solved ? { headline: words.capture.moves(totalOf(review)), detail } : undefined,
    prompt: state.fleeting === "lifted" ? words.capture.lifted : isChecking ? undefined : words.capture.editPrompt,
    panel: (
      <>
        {isChecking && solved && <Diagnosis {...props} />}
        <Turns {...props} />
      </>
    ),
    options: <Options {...props} />,
  };
}
