// The capture game's options, which are folded away under the panel in Watch and Play.
import type { JSX } from "preact";
import { NumberFields } from "../../components/number-fields.tsx";
import { SizeFields } from "../../components/size-fields.tsx";
import { Fold, Select, Switch } from "../../components/widgets.tsx";
import { QuietSwitch } from "../../levels/quiet-switch.tsx";
import type { Props } from "./act.ts";

function Answer({ position: { state }, words, dispatch }: Props): JSX.Element {
  return (
    <label>
      {words.capture.checkAnswer}
      <NumberFields
        fields={[{ id: "your-answer", value: state.play.answer }]}
        pattern={/^(-?\d{1,15})?$/}
        complaint={(text) => (it) => it.capture.badAnswer(text)}
        onChange={([answer]) => dispatch({ type: "answer", answer })}
      />
    </label>
  );
}

export function Options(props: Props): JSX.Element {
  const { position, words, dispatch } = props;
  const { problem, play, view } = position.state;
  const overlays = view.mode === "watch" ? (["values", "heat"] as const) : (["values"] as const);
  return (
    <Fold title={words.capture.options}>
      <SizeFields />
      {overlays.map((overlay) => (
        <Switch
          key={overlay}
          on={overlay === "heat" ? view.heat : (view.values ?? view.mode === "watch")}
          onChange={(on) => dispatch({ type: "overlay", overlay, on })}
        >
          {words.capture.overlays[overlay]}
        </Switch>
      ))}
      <Switch
        on={problem.toMove === "bob"}
        onChange={(on) => dispatch({ type: "first", player: on ? "bob" : "alice" })}
      >
        {words.capture.bobFirst}
      </Switch>
      {view.mode === "play" && <QuietSwitch view={view} dispatch={dispatch} />}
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
