// The Paste dialog's text box, which keeps its text while it is closed, so that nothing typed is lost.
import type { Grade, PastedText } from "#readers";
import type { Message } from "../../common/words/index.ts";
import type { Rows } from "../../common/marks.ts";

/** A text box grows sluggish with more than this. */
export const MAX_SHOWN = 200_000;

export type Reply =
  | { reading: true }
  /** With the request, if a position would mend it. */
  | { refusal: Message; needsPosition?: PastedText | undefined }
  | { list: Rows; request: PastedText };

class Box {
  text = "";
  reply: Reply | undefined;
  /** The marks that are shown. It lasts while a row is open on the board. */
  filter: Grade | "all" = "all";

  /** Takes what the user typed or pasted. */
  write(text: string): void {
    this.hold(text);
    this.reply = undefined;
  }

  /** Keeps the text beside the reply, so that it can be mended. */
  answer(text: string, reply: Reply): void {
    if (text.length <= MAX_SHOWN) this.hold(text);
    this.reply = reply;
  }

  private hold(text: string): void {
    if (text !== this.text) this.filter = "all";
    this.text = text;
  }
}

export const box = new Box();
