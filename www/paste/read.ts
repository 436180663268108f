// Reads text from the clipboard, the Paste dialog or a dropped file, and opens it or lists it.
import type { JSX } from "preact";
import type { MovesFault, Pasted, PastedText, Reading } from "#readers";
import type { Square } from "#page";
import { MAX_BYTES } from "#limits";
import { decode, decodeLeniently } from "../../common/decode.ts";
import { withExtension } from "../../common/programs/languages.ts";
import type { App } from "../wiring/app.ts";
import { job } from "../jobs/jobs.ts";
import { run, whyFailed } from "../jobs/runner.ts";
import { sentences } from "../../common/words/format.ts";
import type { Message } from "../../common/words/index.ts";
import { MAX_BOX_LENGTH, type Reply, box } from "./box.ts";
import { summaryOf } from "../../common/marks.ts";
import { opening, outcomeOf } from "./openings.ts";
import { holdsProgram, isForTester, openTester } from "./programs.ts";

const PROGRESS_DELAY_MS = 1500;
/** Only a text with fewer characters than this is tried as a table of the eight moves. */
const MAX_MOVE_TABLE_LENGTH = 600;

export class Reader {
  private currentReading: AbortController | undefined;

  /** `dialog` shows the box and its reply. */
  constructor(private readonly dialog: () => JSX.Element) {}

  /** Takes a paste or a dropped file. A program goes to the tester, and any other text is read. */
  async receive(app: App, source: string | File): Promise<void> {
    const refuse = (refusal: Message): void => this.reply(app, box.text, { refusal });
    if ((source instanceof File ? source.size : source.length) > MAX_BYTES) return refuse((it) => it.paste.tooLong);
    if (source instanceof File) {
      const bytes = await source.arrayBuffer().catch(() => undefined);
      if (!bytes) return refuse((it) => it.paste.unopened(source.name));
      const isCode = withExtension(source.name.split(".").at(-1)!.toLowerCase());
      let text: string;
      try {
        text = (isCode ? decodeLeniently : decode)(new Uint8Array(bytes));
      } catch {
        return refuse((it) => it.paste.notUnicode(source.name));
      }
      return this.receive(app, text);
    }
    if (!(await isForTester(source))) return this.read(app, { text: source, purpose: "show" });
    this.stop();
    const { session, position } = app.store;
    if (session.puzzle.studiesMoves?.(position.state)) {
      const table = await run(job("readMoveTable", { text: source })).catch(() => undefined);
      if (table && "moves" in table) return openLab(app, table.moves);
    }
    return openTester(app, source);
  }

  /**
   * Reads a text, or follows it if it is a link. `shown` is what the box is to hold: the whole text, where only a
   * selection is read.
   */
  async read(app: App, request: PastedText, shown = request.text): Promise<void> {
    const names = app.store.puzzles.map(({ name }) => name).join("|");
    const link = new RegExp(`^[^\\s#]*(#(?:${names})\\S*)$`).exec(request.text.trim())?.[1];
    if (link) {
      app.dialogs.close();
      return void app.address.open(link);
    }
    this.stop();
    this.currentReading = new AbortController();
    const { signal } = this.currentReading;
    const showWait = (): void => this.reply(app, shown, { reading: true });
    // Progress shows at once for a long text, or in an empty dialog. A list that is being marked again stays in view
    // instead.
    if (shown.length > MAX_BOX_LENGTH || (app.dialogs.current && !box.reply)) showWait();
    // Otherwise it shows after a delay, as even a short text can hold many hard cases to mark.
    const timer = setTimeout(showWait, PROGRESS_DELAY_MS);
    signal.addEventListener("abort", () => clearTimeout(timer));
    try {
      const table = request.text.length < MAX_MOVE_TABLE_LENGTH && (await run(job("readMoveTable", request), signal));
      if (table && "moves" in table) return openLab(app, table.moves);
      const reading = await run(job("readPasted", request), signal);
      const hasProgram = await holdsProgram(request.text);
      signal.throwIfAborted();
      const fault = table && table.fault.kind !== "no-table" && !isSurelyRead(reading) && table.fault;
      const reply = fault ? { refusal: wrongTable(fault) } : openOrList(app, request, reading, hasProgram);
      if (reply) return this.reply(app, shown, reply);
      if (shown === request.text) box.write("");
      else box.reply = undefined;
    } catch (error) {
      if (!signal.aborted) this.reply(app, shown, { refusal: whyFailed(error) });
    } finally {
      clearTimeout(timer);
    }
  }

  stop(): void {
    this.currentReading?.abort();
  }

  private reply({ dialogs }: App, text: string, content: Reply): void {
    box.answer(text, content);
    dialogs.open(this.dialog);
  }
}

/**
 * Whether the text is surely a case or a valid tour. Otherwise it may be a faulty table of moves, which can look like a
 * wrong tour.
 */
const isSurelyRead = (reading: Reading): boolean =>
  reading.kind === "rows" &&
  reading.rows.some(({ pasted }) => pasted?.kind === "case" || (pasted?.kind === "tour" && !pasted.fault));

const wrongTable =
  (fault: MovesFault): Message =>
  (words) =>
    words.lab.fault(fault);

/** A program's table of moves opens the lesson on its cost, on the tour's own board. */
function openLab({ dialogs, store }: App, moves: Square[]): void {
  box.write("");
  dialogs.close();
  const { puzzle, state } = opening(store, { kind: "moves", moves });
  store.apply({ state, notice: { say: (words) => words.lab.read(moves) } }, puzzle);
}

/** Opens a lone case on the board, or gives what the dialog is to show. */
function openOrList(
  { store, dialogs }: App,
  request: PastedText,
  reading: Reading,
  hasProgram: boolean,
): Reply | undefined {
  if (reading.kind === "refused") {
    const { error } = reading;
    const lacksPosition = error.data.kind === "unreadable" && error.data.cause.kind === "no-position";
    const isCode = error.data.kind === "nothing-to-read" && hasProgram;
    const refusal: Message = (words) => (isCode ? words.paste.noCases : words.reading.error(error));
    return { refusal, needsPosition: lacksPosition ? request : undefined };
  }
  const { pasted, error } = reading.rows[0]!;
  if (error && !reading.isList) return { refusal: (words) => words.reading.error(error) };
  // The dialog stays, for its offer to test the program.
  if (reading.isList || !pasted || hasProgram) return { list: reading, request };
  const { puzzle, state } = opening(store, pasted);
  const refusal = puzzle.refusal(state);
  if (refusal) return { refusal };
  dialogs.close();
  store.apply(outcomeOf(store, pasted, [pasted, ...reading.others], reading.unread), puzzle);
  return undefined;
}

/** Opens a row of the list, which stays in the dialog for the next click. */
export function pick({ store, dialogs }: App, pasted: Pasted, name: string): void {
  const { puzzle, state } = opening(store, pasted);
  const refusal = puzzle.refusal(state);
  dialogs.close();
  if (refusal) return store.warn(refusal);
  const say: Message = (words) => sentences(words.paste.named(name, summaryOf(pasted, words)), words.paste.backToList);
  store.apply({ state, refit: true, notice: { say, stays: true } }, puzzle);
}
