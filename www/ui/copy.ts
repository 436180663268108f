// Puts text on the clipboard.
import type { Store } from "../shell/store.ts";
import type { Message } from "../../common/words/index.ts";

/** The text may be a promise: Safari lets a page copy only if it asks during the click. */
export async function copy(store: Store, text: Promise<string>, done: Message): Promise<void> {
  try {
    const blob = text.then((content) => new Blob([content], { type: "text/plain" }));
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    store.notify({ say: done });
  } catch {
    // Pages on plain HTTP and in some frames have no clipboard.
    await text.then(
      (content) => store.notify({ say: (words) => words.page.copyByHand, refused: true, text: content }),
      store.fail,
    );
  }
}
