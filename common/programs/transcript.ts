// What a program prints. Of a long output the beginning and the end are kept, as a tour may come before a trace or after.
import type { Observation } from "#readers";

/** All of an observation but how the call ended. */
export type Heard = Omit<Observation, "reply">;

export const SILENCE: Heard = { printed: "", isCut: false, hasRead: false };

/** How many characters are kept of each end: room for a board of 100 × 100 with a frame round each square. */
const KEPT_LENGTH = 1 << 18;

// oxlint-disable-next-line no-control-regex -- A terminal's codes begin with the escape character.
const TERMINAL_CODE = /\x1b(?:\[[\d;?]*[A-Za-z]|c)/g;

/** A code that moves the cursor or clears the screen begins a new line. One that sets a colour is dropped. */
const withoutTerminalCodes = (text: string): string =>
  text.replace(TERMINAL_CODE, (code) => ("HJfAc".includes(code.at(-1)!) ? "\n\n" : ""));

export class Transcript {
  #head = "";
  #tail = "";
  #length = 0;

  write(text: string): void {
    const room = Math.max(0, KEPT_LENGTH - this.#head.length);
    this.#head += text.slice(0, room);
    this.#tail += text.slice(room);
    this.#length += text.length;
    if (this.#tail.length > 2 * KEPT_LENGTH) this.#tail = this.#tail.slice(-KEPT_LENGTH);
  }

  get isCut(): boolean {
    return this.#length > this.#head.length + this.#tail.length;
  }

  get text(): string {
    if (!this.isCut) return withoutTerminalCodes(this.#head + this.#tail);
    // The lines at the cut are dropped whole, as half a row of numbers could be read as part of a board.
    const head = this.#head.slice(0, this.#head.lastIndexOf("\n") + 1);
    return withoutTerminalCodes(`${head}\n[…]\n\n${this.#tail.slice(this.#tail.indexOf("\n") + 1)}`);
  }
}
