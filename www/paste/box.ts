// The Paste dialog's text box, which keeps its text while it is closed, so that nothing typed is lost.
import type { PastedText } from "#readers";
import { type Source, findSource, isWritten } from "../../common/programs/source.ts";
import { recall, remember } from "../shell/storage.ts";
import type { Message } from "../../common/words/index.ts";
import type { Rows } from "../../common/marks.ts";

/** A text box grows sluggish with more than this. */
export const MOST_SHOWN = 200_000;

export type Reply =
  | { reading: true }
  /** With the request, if a position would mend it. */
  | { refusal: Message; needsPosition?: PastedText | undefined }
  | { list: Rows; request: PastedText };

export function solutionIn(text: string): Source | undefined {
  const source = text.length <= MOST_SHOWN ? findSource(text) : undefined;
  return source && isWritten(source) ? source : undefined;
}

class Box {
  text = "";
  /** The solution that the text holds, if it is one. */
  solution: Source | undefined;
  reply: Reply | undefined;
  /** The last solution, which the box goes back to. It outlasts the visit. */
  private code = recall("code") ?? "";

  constructor() {
    this.reset();
  }

  /** Takes what the user typed or pasted. */
  write(text: string): void {
    // Emptying the box is the way to forget the code.
    const forgets = !text && this.text === this.code;
    this.hold(text);
    if (this.solution || forgets) remember("code", (this.code = text));
    this.reply = undefined;
  }

  /** Keeps the text beside the reply, so that it can be mended. */
  answer(text: string, reply: Reply): void {
    if (text.length <= MOST_SHOWN) this.hold(text);
    this.reply = reply;
  }

  reset(): void {
    this.hold(this.code);
    this.reply = undefined;
  }

  private hold(text: string): void {
    [this.text, this.solution] = [text, solutionIn(text)];
  }
}

export const box = new Box();
