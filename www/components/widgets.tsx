// Small controls that hold no state of their own.
import type { ComponentChildren, JSX } from "preact";
import { useApp } from "./context.ts";
import { Icon, type IconName } from "./icons.tsx";

interface Choice<T> {
  value: T;
  onChange: (value: T) => void;
}

export function Tabs<T>(
  props: Choice<T> & { label: string; choices: readonly T[]; name: (choice: T) => string; id?: string },
): JSX.Element {
  const { label, choices, name, value, onChange, id } = props;
  return (
    <div class="tabs" role="group" aria-label={label} id={id}>
      {choices.map((choice, index) => (
        <button key={index} aria-pressed={choice === value} onClick={() => onChange(choice)}>
          {name(choice)}
        </button>
      ))}
    </div>
  );
}

export function Select<T extends string>(
  props: Choice<T> & { choices: Partial<Record<T, string>>; label?: string; id?: string },
): JSX.Element {
  const { choices, value, onChange, label, id } = props;
  return (
    <select
      id={id}
      aria-label={label}
      value={value}
      onChange={({ currentTarget }) => onChange(currentTarget.value as T)}
    >
      {Object.entries<string | undefined>(choices).map(([choice, name]) => (
        <option key={choice} value={choice}>
          {name}
        </option>
      ))}
    </select>
  );
}

export function Switch(props: { on: boolean; onChange: (on: boolean) => void; children: string }): JSX.Element {
  return (
    <label>
      <input
        type="checkbox"
        role="switch"
        checked={props.on}
        onChange={({ currentTarget }) => props.onChange(currentTarget.checked)}
      />
      {props.children}
    </label>
  );
}

/** Controls that belong together, beside a word that says what they are about. */
export function Group({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="group" role="group" aria-label={title}>
      <span aria-hidden="true">{title}</span>
      <div>{children}</div>
    </div>
  );
}

/** A section that folds away. Opening it scrolls its contents into view. */
export function Fold({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <details onToggle={({ currentTarget }) => currentTarget.open && currentTarget.scrollIntoView({ block: "nearest" })}>
      <summary>{title}</summary>
      {children}
    </details>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick?: () => void;
  id?: string;
  class?: string;
  disabled?: boolean;
  popovertarget?: string;
  "aria-pressed"?: boolean;
}

export function IconButton({ icon, label, class: name = "quiet", ...rest }: IconButtonProps): JSX.Element {
  return (
    <button class={`icon ${name}`} aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}

/** An icon with its word under it. */
export function ToolButton({ icon, label, ...rest }: IconButtonProps): JSX.Element {
  return (
    <button class="tool quiet" {...rest}>
      <Icon name={icon} />
      {label}
    </button>
  );
}

export function LinkButton({ link, children }: { link: string; children: ComponentChildren }): JSX.Element {
  const { address } = useApp();
  return <button onClick={() => address.open(link)}>{children}</button>;
}
