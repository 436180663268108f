// The fold under the panel.
import type { JSX } from "preact";
import { SizeFields } from "../../ui/size-fields.tsx";
import { Fold, Switch } from "../../ui/widgets.tsx";
import type { Props } from "./act.ts";
import { isCountable } from "./position.ts";
import { DropClues } from "./puzzles.tsx";

export function Options({ position, words, dispatch }: Props): JSX.Element {
  const { problem, view } = position.state;
  return (
    <Fold title={words.tour.options}>
      {view.mode !== "watch" && <SizeFields />}
      <Switch on={problem.closed} onChange={(closed) => dispatch({ type: "change", change: { closed } })}>
        {words.tour.closed}
      </Switch>
      {view.mode === "watch" && (
        <Switch on={view.shade} onChange={(shade) => dispatch({ type: "look", view: { shade } })}>
          {words.tour.shade[problem.start ? "end" : "start"]}
        </Switch>
      )}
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
      {view.mode === "play" && <DropClues position={position} words={words} dispatch={dispatch} />}
      {view.mode === "explain" && view.lesson !== "joining" && (
        <button onClick={() => dispatch({ type: "look", view: { lesson: "joining" } })}>
          {words.tour.howItSolves}
        </button>
      )}
    </Fold>
  );
}
