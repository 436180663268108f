// Short messages over the board.
import { button, byId, fill, h } from "./dom.ts";

const FADE_MS = 3000;
let fading: number | undefined;

export interface Action {
  label: string;
  run: () => void;
}

export function dismiss(): void {
  clearTimeout(fading);
  fill(byId("notice"), []);
}

/** Stays until it is dismissed or the next edit succeeds. */
export function warn(message: string, action?: Action): void {
  dismiss();
  const close = h("button", { className: "quiet", ariaLabel: "Dismiss", onclick: dismiss }, "×");
  fill(byId("notice"), [h("p", {}, message), close, action && button(action.label, action.run, "primary")]);
}

/** Fades by itself, and lets clicks through to the board. */
export function mention(message: string): void {
  dismiss();
  fill(byId("notice"), [h("p", "passing", message)]);
  fading = window.setTimeout(dismiss, FADE_MS);
}

export async function copy(text: string, name: string, caveat?: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    if (caveat) warn(`${name} copied. ${caveat}`);
    else mention(`${name} copied.`);
  } catch {
    // Pages on plain HTTP and in some frames have no clipboard.
    warn("This browser does not let the page copy. Press Ctrl+C to copy the selected text.");
    const field = h("textarea", { value: text, readOnly: true, ariaLabel: name, cols: 60 });
    byId("notice").append(field);
    field.select();
  }
}
