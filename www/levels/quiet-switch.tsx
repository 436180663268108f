// In free play, the switch between hearing of a mistake at once and only at the end.
import type { JSX } from "preact";
import { useApp } from "../components/context.ts";
import { Switch } from "../components/widgets.tsx";
import type { State } from "../state/puzzle.ts";

interface Props {
  view: State["view"];
  dispatch: (action: { type: "look"; view: Pick<State["view"], "quiet"> }) => void;
}

export function QuietSwitch({ view, dispatch }: Props): JSX.Element {
  return (
    <Switch on={!view.quiet} onChange={(on) => dispatch({ type: "look", view: { quiet: on ? undefined : true } })}>
      {useApp().settings.words.levels.warnAtOnce}
    </Switch>
  );
}
