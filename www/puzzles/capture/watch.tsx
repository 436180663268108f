// The capture game's screen in Watch, where the user places pieces and sees best play.
import type { Screen, Status } from "../../state/puzzle.ts";
import { sentences } from "../../../common/words/format.ts";
import type { Props } from "./act.ts";
import { Diagnosis } from "./diagnosis.tsx";
import { lostLevel } from "./lost-level.tsx";
import { Options } from "./options.tsx";
import { totalOf } from "./position.ts";
import { Ranking } from "./ranking.tsx";
import { answerOf } from "./state.ts";
import { reason, timelineTurns, withPlayers } from "./turns.tsx";

/** With no pawns the answer is 0, but what matters is what to do next. */
function status({ position: { state, review }, words: { capture } }: Props): Status {
  const { problem, transient } = state;
  if (problem.pawns.length)
    return { headline: capture.moves(totalOf(review)), detail: capture.withBestPlay(problem.toMove) };
  return { headline: "", detail: transient === "cleared" ? capture.emptyBoard : capture.noPawnsYet };
}

function prompt({ position: { state, pointed }, words: { capture } }: Props): string {
  if (pointed !== undefined) return capture.ghost(pointed);
  return capture.prompts[state.view.heat ? "heat" : state.view.tool];
}

export function watch(props: Props): Screen {
  const { position, words } = props;
  const { state, review, solved, pointed, over } = position;
  if (state.play.challenge) return lostLevel(props, state.play.challenge);
  const { problem, view } = state;
  const isChecking = answerOf(state) !== undefined;
  const isEmpty = !problem.pawns.length;
  const isInviting = isEmpty || (!isChecking && !view.heat && pointed === undefined);
  const [title, body] = reason(props) ?? [];
  return {
    intro: isChecking ? undefined : withPlayers(words.capture.intro),
    status: solved ? status(props) : undefined,
    verdict: isChecking && solved && <Diagnosis {...props} />,
    sentence: title && (
      <>
        <h2>{withPlayers(title)}</h2> <p>{body}</p>
      </>
    ),
    prompt: prompt(props),
    invitation: isInviting ? { text: words.capture.invitations[view.tool], isEmpty } : undefined,
    panel: <Ranking {...props} />,
    options: <Options {...props} />,
    turns: timelineTurns(props),
    narration: title && sentences(review.turns[over] ? words.capture.titled(over + 1, title) : "", body),
  };
}
