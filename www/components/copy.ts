// Puts text on the clipboard.
import type { Store } from "../state/store.ts";
import type { Message } from "../../common/words/index.ts";

/** The text may be a promise: Safari lets a page copy only if it asks during the click. */
export async function isCopied(text: Promise<string>): Promise<boolean> {
  try {
    const blob = text.then((content) => new Blob([content], { type: "text/plain" }));
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return true;
  } catch {
    // Pages on plain HTTP and in some frames have no clipboard.
    return false;
  }
}

/** Copies, and says so in a notice, or else shows the text there. */
export async function copy(store: Store, text: Promise<string>, done: Message): Promise<void> {
  if (await isCopied(text)) return store.notify({ say: done });
  await text.then(
    (content) => store.notify({ say: (words) => words.page.copyByHand, refused: true, text: content }),
    store.fail,
  );
}
