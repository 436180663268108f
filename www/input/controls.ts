// Keeps clicks and the focus on the right control while buttons come and go.
import { matches } from "./target.ts";

export function wireClicks(): void {
  let pressed: Element | null | undefined;
  addEventListener(
    "click",
    (event) => {
      const control = event.target instanceof Element ? event.target.closest("button, canvas, summary, input") : null;
      // The first click of a double-click can put another control under the second.
      if (event.detail === 2 && control !== pressed && control?.matches("button")) event.stopPropagation();
      pressed = control;
      // After a click, Space should play or pause, not press the same control again.
      if (event.detail && matches(document.activeElement, "button, canvas, summary, [type=checkbox], [type=radio]"))
        (document.activeElement as HTMLElement).blur();
    },
    { capture: true },
  );
}

/**
 * Renders the page. If that removes the focused button, one near it takes the focus, so keyboard users keep their
 * place.
 */
export function keepingFocus(render: () => void): void {
  const focused = document.activeElement;
  const around = [focused?.parentElement, focused?.closest("ul"), focused?.closest("section")];
  render();
  if (focused?.isConnected || document.activeElement !== document.body) return;
  around
    .map((group) => group?.isConnected && group.querySelector("button"))
    .find((button) => button instanceof HTMLElement)
    ?.focus();
}
