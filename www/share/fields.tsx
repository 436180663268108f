// The controls beside the preview.
import type { JSX } from "preact";
import { useApp } from "../components/context.ts";
import { Select, Switch, Tabs } from "../components/widgets.tsx";
import type { Choosing } from "./choices.ts";
import { shareWords } from "./words.ts";

interface Props<T extends string> {
  label: string;
  names: Record<T, string>;
  /** The choices to show, if not all of `names`. */
  offered?: T[];
  value: T;
  onChange(this: void, value: T): void;
}

/** A choice among many, under its label. */
export function Menu<T extends string>({ label, names, offered, value, onChange }: Props<T>): JSX.Element {
  const choices = offered ? (Object.fromEntries(offered.map((it) => [it, names[it]])) as typeof names) : names;
  return (
    <label class="menu-field">
      <span>{label}</span>
      <Select label={label} choices={choices} value={value} onChange={onChange} />
    </label>
  );
}

/** A choice among a few, which all show. */
export function Toggle<T extends string>({ names, ...rest }: Omit<Props<T>, "offered"> & { id?: string }): JSX.Element {
  return <Tabs choices={Object.keys(names) as T[]} name={(it) => names[it]} {...rest} />;
}

export function InkToggle({ choices, choose }: Choosing): JSX.Element {
  const words = shareWords(useApp().settings.words);
  return <Toggle label={words.ink} names={words.inks} value={choices.ink} onChange={(ink) => choose({ ink })} />;
}

export function AxesSwitch({ choices, choose }: Choosing): JSX.Element {
  const words = shareWords(useApp().settings.words);
  return (
    <Switch on={choices.labelled} onChange={(labelled) => choose({ labelled })}>
      {words.labelled}
    </Switch>
  );
}
