// Keys, pastes and drops, wherever on the page they happen.
import type { App } from "../shell/app.ts";

/** Each key presses the button with this id, if it is there. */
const BUTTONS: Record<string, string> = {
  " ": "toggle",
  arrowleft: "back",
  arrowright: "forward",
  // A presenter's clicker sends these.
  pageup: "back",
  pagedown: "forward",
  home: "first",
  end: "last",
  "+": "zoom-in",
  "=": "zoom-in",
  "-": "zoom-out",
  "0": "fit",
  p: "fit-pieces",
  f: "follow",
  "?": "open-help",
};
/** A longer text is not meant for a field that takes a number. */
const LONGEST_NUMBER = 8;

const matches = (target: EventTarget | null, selector: string): boolean =>
  target instanceof Element && target.matches(selector);

function wireKeys({ store, stage, dialogs }: App): void {
  addEventListener("keydown", (event) => {
    const { target, ctrlKey, metaKey, altKey, shiftKey, defaultPrevented } = event;
    const key = event.key.toLowerCase();
    if (defaultPrevented || altKey || dialogs.current || matches(target, "textarea, input:not([type])")) return;
    const ownsKey = matches(
      target,
      key === " " ? "button, summary, input:not([type=range]), select" : "[type=radio], select",
    );
    if (ctrlKey || metaKey) {
      if (key !== "z" && key !== "y") return;
      if (key === "z" && !shiftKey) store.undo();
      else store.redo();
    } else if (key === "escape") {
      if (store.position.state.fleeting || store.session.notice) store.cancel();
      else stage.canvas.blur();
    } else if (key === "b") stage.canvas.focus();
    else if (!ownsKey && BUTTONS[key]) document.getElementById(BUTTONS[key])?.click();
    else return;
    event.preventDefault();
  });
}

function wireClicks(): void {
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

/** When a focused button goes, one near it takes the focus, so that keyboard users keep their place. */
export function keepingFocus(render: () => void): void {
  const focused = document.activeElement;
  const around = [focused?.parentElement, focused?.closest("section")];
  render();
  if (focused?.isConnected || document.activeElement !== document.body) return;
  around
    .map((group) => group?.isConnected && group.querySelector("button"))
    .find((button) => button instanceof HTMLElement)
    ?.focus();
}

function wirePastes(app: App): void {
  function receive(event: Event, data: DataTransfer | null): void {
    const [text = "", file] = [data?.getData("text/plain"), data?.files[0]];
    event.preventDefault();
    const pasted = file && (!text || event.type === "drop") ? file : text;
    void app.dialogs.load(import("../paste/dialog.tsx"), ({ read }) => read(app, pasted));
  }
  addEventListener("paste", (event) => {
    const { length } = event.clipboardData?.getData("text/plain") ?? "";
    const longest = event.target instanceof HTMLTextAreaElement ? Number(event.target.dataset.longest) : LONGEST_NUMBER;
    if (!matches(event.target, "textarea, input:not([type])") || length > longest) receive(event, event.clipboardData);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
}

export function wireInput(app: App): void {
  wireKeys(app);
  wireClicks();
  wirePastes(app);
}
