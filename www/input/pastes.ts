// Pastes and drops, wherever on the page they happen.
import type { App } from "../wiring/app.ts";
import { isTextField } from "./target.ts";

/**
 * A longer text that is pasted into a field is taken as a problem or an answer. `data-longest` overrides this limit.
 */
const MAX_FIELD_TEXT_LENGTH = 8;

export function wirePastes(app: App): void {
  function receive(event: Event, data: DataTransfer | null): void {
    // The code editor has already handled a paste or a drop that was meant for it.
    if (event.defaultPrevented) return;
    const text = data?.getData("text/plain") ?? "";
    const file = data?.files[0];
    event.preventDefault();
    void app.paste(file && (!text || event.type === "drop") ? file : text);
  }
  addEventListener("paste", (event) => {
    const { length } = event.clipboardData?.getData("text/plain") ?? "";
    const longest = Number((event.target as HTMLElement).dataset?.longest ?? MAX_FIELD_TEXT_LENGTH);
    if (!isTextField(event.target) || length > longest || (!length && event.clipboardData?.files.length))
      receive(event, event.clipboardData);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
}
