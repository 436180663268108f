// The fold under the panel.
import type { JSX } from "preact";
import { Switch } from "../../ui/widgets.tsx";
import type { Props } from "./act.ts";
import { TOOLS } from "./state.ts";

export function Options({ position: { state, editable }, words, dispatch }: Props): JSX.Element {
  const { problem, view } = state;
  return (
    <details>
      <summary>{words.tour.options}</summary>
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
      {view.mode === "play" && (
        <Switch on={view.onward} onChange={(onward) => dispatch({ type: "look", view: { onward } })}>
          {words.tour.onward}
        </Switch>
      )}
    </details>
  );
}

export const toolPrompt = ({ position: { state }, words }: Props): string =>
  state.fleeting === "start" || state.fleeting === "end"
    ? words.tour.lifted[state.fleeting]
    : words.tour.prompts[state.view.tool];
