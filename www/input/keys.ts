// Keys, wherever on the page they are pressed.
import type { App } from "../wiring/app.ts";
import { resting } from "../state/moment.ts";
import { isTextField, matches } from "./target.ts";

/** Each key presses the button with this id, if it is there. */
const BUTTONS: Record<string, string> = {
  " ": "toggle",
  arrowleft: "back",
  arrowright: "forward",
  // A presenter's clicker sends these.
  pageup: "back",
  pagedown: "forward",
  "1": "tool-1",
  "2": "tool-2",
  "3": "tool-3",
  "+": "zoom-in",
  "=": "zoom-in",
  "-": "zoom-out",
  "0": "fit",
  p: "fit-pieces",
  f: "follow",
  "?": "open-help",
};

export function wireKeys({ store, stage, dialogs }: App): void {
  addEventListener("keydown", (event) => {
    const { target, ctrlKey, metaKey, altKey, shiftKey, defaultPrevented } = event;
    const key = event.key.toLowerCase();
    if (defaultPrevented || altKey || dialogs.current || isTextField(target)) return;
    // A focused control keeps the keys that it uses itself, such as Space on a button or an arrow in a list.
    const owners = key === " " ? "button, summary, input:not([type=range]), select" : "[type=radio], select";
    // Page Up and Page Down always step, so that a presenter's clicker works while a list has the focus.
    const ownsKey = !key.startsWith("page") && matches(target, owners);
    if (ctrlKey || metaKey) {
      if (key !== "z" && key !== "y") return;
      if (key === "z" && !shiftKey) store.undo();
      else store.redo();
    } else if (key === "escape") {
      if (store.position.state.transient || store.session.notice) store.cancel();
      else stage.canvas.blur();
    } else if (key === "b") stage.canvas.focus();
    else if (!ownsKey && (key === "home" || key === "end"))
      store.seek(resting(key === "end" ? store.position.steps : 0));
    else if (!ownsKey && BUTTONS[key]) document.getElementById(BUTTONS[key])?.click();
    else return;
    event.preventDefault();
  });
}
