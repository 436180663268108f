// Keyboard shortcuts, each of which presses a button or goes to the board.
import { byId } from "./dom.ts";

const BUTTONS: Record<string, string> = {
  " ": "toggle",
  ArrowLeft: "back",
  ArrowRight: "forward",
  Home: "first",
  End: "last",
  "+": "zoom-in",
  "=": "zoom-in",
  "-": "zoom-out",
  "0": "fit",
  "?": "open-help",
  b: "board",
};

export const isTyping = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches("textarea, input:not([type])");

function buttonFor({ key, target, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string | undefined {
  const within = (selector: string): boolean => target instanceof Element && target.matches(selector);
  if (altKey || isTyping(target) || document.querySelector("dialog[open]")) return undefined;
  if (ctrlKey || metaKey) return { z: shiftKey ? "redo" : "undo", y: "redo" }[key.toLowerCase()];
  const ownsKey = key === " " ? "button, summary, [type=checkbox], [type=radio], select" : "[type=radio], select";
  return within(ownsKey) ? undefined : BUTTONS[key];
}

export function wireKeys(): void {
  addEventListener("keydown", (event) => {
    const id = event.defaultPrevented ? undefined : buttonFor(event);
    if (!id) return;
    event.preventDefault();
    if (id === "board") byId(id).focus();
    else byId(id).click();
  });
  // After a click, Space should play or pause, not press the same control again.
  addEventListener("click", ({ detail }) => {
    const focused = document.activeElement;
    if (
      detail &&
      focused instanceof HTMLElement &&
      focused.matches("button, canvas, summary, [type=checkbox], [type=radio]")
    )
      focused.blur();
  });
}
