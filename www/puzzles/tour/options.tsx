// The fold under the panel.
import type { JSX } from "preact";
import { Fold, Switch } from "../../ui/widgets.tsx";
import type { Props } from "./act.ts";
import { isCountable } from "./position.ts";
import { DropClues } from "./puzzles.tsx";
import { TOOLS } from "./state.ts";

export function Options({ position, words, dispatch }: Props): JSX.Element {
  const { state, editable } = position;
  const { problem, view } = state;
  return (
    <Fold title={words.tour.options}>
      {editable && (
        <fieldset>
          <legend>{words.tour.aClick}</legend>
          {TOOLS.map((tool) => (
            <label key={tool}>
              <input
                type="radio"
                name="tool"
                checked={view.tool === tool}
                onChange={() => dispatch({ type: "look", view: { tool } })}
              />
              {words.tour.tools[tool]}
            </label>
          ))}
        </fieldset>
      )}
      <Switch on={problem.closed} onChange={(closed) => dispatch({ type: "change", change: { closed } })}>
        {words.tour.closed}
      </Switch>
      {view.mode === "watch" && (
        <Switch on={view.shade} onChange={(shade) => dispatch({ type: "look", view: { shade } })}>
          {words.tour.shade[problem.start ? "end" : "start"]}
        </Switch>
      )}
      {view.mode === "watch" && (
        <Switch on={view.numbers} onChange={(numbers) => dispatch({ type: "look", view: { numbers } })}>
          {words.tour.numbers}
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

export const toolPrompt = ({ position: { state }, words }: Props): string =>
  state.fleeting === "start" || state.fleeting === "end"
    ? words.tour.lifted[state.fleeting]
    : words.tour.prompts[state.view.tool];
