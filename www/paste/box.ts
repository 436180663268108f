// The Paste dialog's text box, which keeps its text while it is closed, so that nothing typed is lost.
import type { Grade, PastedText } from "#readers";
import type { Message } from "../../common/words/index.ts";
import type { Rows } from "../../common/marks.ts";

/** A longer text is read but not put in the box, as a text box grows sluggish with more characters. */
export const MAX_BOX_LENGTH = 200_000;

export type Reply =
  | { reading: true }
  /**
   * `needsPosition` is the request, if it has answers but no position: it can be tried again with the one on the board.
   */
  | { refusal: Message; needsPosition?: PastedText | undefined }
  | { list: Rows; request: PastedText };

class Box {
  text = "";
  reply: Reply | undefined;
  /**
   * Which marks the table shows. It is kept here, so that it lasts while the dialog is closed to show a row on the
   * board.
   */
  filter: Grade | "all" = "all";

  /** Takes what the user typed or pasted. */
  write(text: string): void {
    this.hold(text);
    this.reply = undefined;
  }

  /** Keeps the text beside the reply, so that it can be mended. */
  answer(text: string, reply: Reply): void {
    if (text.length <= MAX_BOX_LENGTH) this.hold(text);
    this.reply = reply;
  }

  private hold(text: string): void {
    if (text !== this.text) this.filter = "all";
    this.text = text;
  }
}

export const box = new Box();
