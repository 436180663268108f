export type Child = Node | string | false | undefined;

/** An element of index.html. */
export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export function all<T extends HTMLElement = HTMLElement>(selector: string): T[] {
  return [...document.querySelectorAll<T>(selector)];
}

/** Strings become text nodes, so users' text is never markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> | string = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  Object.assign(element, typeof properties === "string" ? { className: properties } : properties);
  fill(element, children);
  return element;
}

export function button(label: string, onclick: () => void, className = ""): HTMLButtonElement {
  return h("button", { onclick, className }, label);
}

/** Replaces the children. A focused button hands the focus to its successor, so that keyboard users keep their place. */
export function fill(parent: HTMLElement, children: Child[]): void {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
  if (!focused) return;
  const buttons = [...parent.querySelectorAll<HTMLElement>("button:enabled")];
  (buttons.find((candidate) => candidate.textContent === focused.textContent) ?? buttons[0])?.focus();
}
