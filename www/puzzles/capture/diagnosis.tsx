// Says whether the user's answer is right, and if it is not, why.
import type { JSX } from "preact";
import { brief, isSentinel } from "../../../common/words/format.ts";
import type { Props } from "./act.ts";
import { Causes } from "./causes.tsx";
import { totalOf } from "./position.ts";

export function Diagnosis(props: Props): JSX.Element {
  const { position, words } = props;
  const { suspects, state, review } = position;
  const { answer, odd, expected, supposed } = state.play;
  const total = totalOf(review);
  const verdict = (value: number, say: (value: number, isRight: boolean) => string): JSX.Element => (
    <h2 class={value === total ? "good" : "bad"}>{say(value, value === total)}</h2>
  );
  const wrong = [answer, expected].find((value) => value !== undefined && value !== total);
  return (
    <div class="diagnosis">
      {answer !== undefined && verdict(answer, supposed ? words.capture.supposedAnswer : words.capture.yourAnswer)}
      {odd !== undefined && <h2 class="bad">{words.capture.yourAnswer(brief(odd), false)}</h2>}
      {isSentinel(odd ?? answer ?? 0) && <p>{words.marks.sentinel}</p>}
      {expected !== undefined &&
        (expected !== total || (answer ?? odd) === undefined) &&
        verdict(expected, words.capture.expectedAnswer)}
      {suspects && wrong !== undefined && <Causes {...props} suspects={suspects} wrong={wrong} />}
    </div>
  );
}
