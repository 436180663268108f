// Small controls that hold no state of their own.
import type { ComponentChildren, JSX } from "preact";
import { useApp } from "./context.ts";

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

/** Opening it brings what it holds into view. */
export function Fold({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <details onToggle={({ currentTarget }) => currentTarget.open && currentTarget.scrollIntoView({ block: "nearest" })}>
      <summary>{title}</summary>
      {children}
    </details>
  );
}

const ICONS = {
  first: "M4 3v10M12 3 7 8l5 5",
  back: "M10 3 5 8l5 5",
  forward: "m6 3 5 5-5 5",
  last: "M12 3v10M4 3l5 5-5 5",
  play: "M4.5 2.8v10.4L13 8z",
  pause: "M5 3v10M11 3v10",
  replay: "M2.8 2.5V6h3.5M3 6a5.4 5.4 0 1 1-.2 3.5",
  undo: "M6 2.5 2.5 6 6 9.5M3 6h7a3.5 3.5 0 0 1 0 7H7",
  redo: "M10 2.5 13.5 6 10 9.5M13 6H6a3.5 3.5 0 0 0 0 7h3",
  zoomIn: "M3 8h10M8 3v10",
  zoomOut: "M3 8h10",
  board: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
  pieces: "M6 2.5V6H2.5M10 2.5V6h3.5M13.5 10H10v3.5M2.5 10H6v3.5",
  follow: "M8 4a4 4 0 1 0 .01 0M8 1.5v4M8 10.5v4M1.5 8h4M10.5 8h4",
  close: "m4 4 8 8M12 4l-8 8",
};

interface IconButtonProps {
  icon: keyof typeof ICONS;
  label: string;
  onClick: () => void;
  id?: string;
  class?: string;
  disabled?: boolean;
}

export function IconButton({ icon, label, class: name = "", ...rest }: IconButtonProps): JSX.Element {
  return (
    <button class={`icon ${name}`} aria-label={label} title={label} {...rest}>
      <svg viewBox="0 0 16 16">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}

export function LinkButton({ link, children }: { link: string; children: ComponentChildren }): JSX.Element {
  const { address } = useApp();
  return <button onClick={() => address.open(link)}>{children}</button>;
}
