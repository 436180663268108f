// A program's standard input and output, in a worker. What it prints is sent as it goes, since it may never end.
import type { Call } from "#readers";
import { asLines } from "../../../common/programs/input.ts";
import { Transcript } from "../../../common/programs/transcript.ts";

/** Thrown into a program that reads input which is withheld, as it would otherwise wait for ever. */
export class Waiting extends Error {}

const send = postMessage.bind(globalThis);

/**
 * The first writes are each sent at once, and later ones once an interval, as millions of messages would hold the page
 * up.
 */
const PROMPT_WRITES = 200;
const INTERVAL_MS = 100;

export class Streams {
  isWaiting = false;
  private readonly transcript = new Transcript();
  private hasRead = false;
  private writes = 0;
  private sentAt = 0;

  constructor(private readonly call: Call) {}

  write(text: string): void {
    if (this.isWaiting) return;
    this.transcript.write(text);
    if (++this.writes <= PROMPT_WRITES || performance.now() > this.sentAt + INTERVAL_MS) this.flush();
  }

  /** Reads standard input: all of it the first time, and then nothing. */
  read(): string {
    const text = this.hasRead ? "" : asLines(this.call.input);
    if (!this.hasRead) {
      this.hasRead = true;
      this.flush();
    }
    this.isWaiting = this.call.withholdsInput;
    if (this.isWaiting) throw new Waiting();
    return text;
  }

  flush(): void {
    const { text, isCut } = this.transcript;
    send({ heard: { printed: text, isCut, hasRead: this.hasRead } });
    this.sentAt = performance.now();
  }
}
