// The fold under the panel, in Watch and Play.
import type { JSX } from "preact";
import { job } from "../../shell/jobs.ts";
import { CopyButton } from "../../ui/copy.tsx";
import { NumberFields } from "../../ui/number-fields.tsx";
import { Fold, Select, Switch } from "../../ui/widgets.tsx";
import type { Props } from "./act.ts";

function Answer({ position: { state }, words, dispatch }: Props): JSX.Element {
  const { problem, play } = state;
  const differs = problem.rows !== 50 || problem.cols !== 50 || problem.toMove !== "alice";
  return (
    <p class="row">
      <label>
        {words.capture.checkAnswer}
        <NumberFields
          fields={[{ id: "your-answer", value: play.answer }]}
          pattern={/^(-?\d{1,15})?$/}
          complaint={(text) => (it) => it.capture.badAnswer(text)}
          onChange={([answer]) => dispatch({ type: "answer", answer })}
        />
      </label>
      <CopyButton
        job={job("writeCapture", { problem, turns: [], format: "leetcode" })}
        done={(it) => (differs ? it.capture.copiedOtherCase : it.capture.copiedCase)}
      >
        {words.capture.copyCase}
      </CopyButton>
    </p>
  );
}

export function Options(props: Props): JSX.Element {
  const { position, words, dispatch } = props;
  const { problem, play, view } = position.state;
  return (
    <Fold title={words.capture.options}>
      {(["values", "heat"] as const).map((overlay) => (
        <Switch key={overlay} on={view[overlay]} onChange={(on) => dispatch({ type: "overlay", overlay, on })}>
          {words.capture.overlays[overlay]}
        </Switch>
      ))}
      <Switch
        on={problem.toMove === "bob"}
        onChange={(on) => dispatch({ type: "first", player: on ? "bob" : "alice" })}
      >
        {words.capture.bobFirst}
      </Switch>
      {view.mode === "play" ? (
        <label>
          {words.capture.computerPlays}
          <Select
            choices={words.capture.computers}
            value={play.computer}
            onChange={(computer) => dispatch({ type: "computer", computer })}
          />
        </label>
      ) : (
        <Answer {...props} />
      )}
    </Fold>
  );
}
