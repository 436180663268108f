// The tour's options, which are folded away under the panel.
import type { JSX } from "preact";
import { SizeFields } from "../../components/size-fields.tsx";
import { Fold, Switch } from "../../components/widgets.tsx";
import { QuietSwitch } from "../../levels/quiet-switch.tsx";
import type { Props } from "./act.ts";
import { DropClues } from "./puzzles.tsx";
import { isCountable } from "./state.ts";

export function ClosedSwitch({ position: { board }, words, dispatch }: Props): JSX.Element {
  return (
    <Switch on={board.closed} onChange={(closed) => dispatch({ type: "closed", closed })}>
      {words.tour.closed}
    </Switch>
  );
}

export function Options(props: Props): JSX.Element {
  const { position, words, dispatch } = props;
  const { problem, view } = position.state;
  return (
    <Fold title={words.tour.options}>
      {view.mode !== "watch" && <SizeFields />}
      {view.mode !== "watch" && <ClosedSwitch {...props} />}
      {view.mode === "watch" && (
        <Switch on={view.shade} onChange={(shade) => dispatch({ type: "look", view: { shade } })}>
          {words.tour.shade[problem.start ? "end" : "start"]}
        </Switch>
      )}
      {view.mode === "play" && <QuietSwitch view={view} dispatch={dispatch} />}
      {/* Both put a number on each move, so only one can be on. */}
      {view.mode === "play" && (
        <Switch on={view.onward} onChange={(onward) => dispatch({ type: "look", view: { onward, ways: false } })}>
          {words.tour.onward}
        </Switch>
      )}
      {view.mode === "play" && isCountable(problem) && (
        <Switch on={view.ways ?? false} onChange={(ways) => dispatch({ type: "look", view: { ways, onward: false } })}>
          {words.tour.ways}
        </Switch>
      )}
      {view.mode === "play" && <DropClues {...props} />}
    </Fold>
  );
}
