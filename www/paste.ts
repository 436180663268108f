// Text from the clipboard, the Paste dialog or a dropped file.
import type { CaptureCase } from "../lib/types.ts";
import { open, openLink } from "./open.ts";
import { button, byId, fill, h } from "./dom.ts";
import type { Reading } from "./jobs.ts";
import { isTyping } from "./keys.ts";
import { mention } from "./notice.ts";
import { Solver } from "./solver.ts";
import { EMPTY_CAPTURE, type State, withCapture, withTour } from "./state.ts";
import { faultOf, store } from "./store.ts";
import { counted, numeral, place } from "./words.ts";

const MOST_BYTES = 16 << 20;
/** A text box grows sluggish with more than this. */
const MOST_SHOWN = 200_000;
const MOST_CHOICES = 200;
const TOO_LONG = "The text is too long to read. Keep it to 16 MB or less.";

const dialog = byId<HTMLDialogElement>("paste");
const box = byId<HTMLTextAreaElement>("paste-text");
let reader: Solver;
let pending: string | undefined;

/** Keeps the text in the dialog, so that it can be mended there. */
function reply(text: string, ...children: Node[]): void {
  if (text.length <= MOST_SHOWN) box.value = text;
  fill(byId("paste-reply"), children);
  if (!dialog.open) dialog.showModal();
}

const refuse = (text: string, message: string): void => reply(text, h("p", "bad", message));

function accept(text: string, state: State, summary: string): void {
  const fault = faultOf(state);
  if (fault) return refuse(text, fault);
  dialog.close();
  fill(byId("paste-reply"), []);
  box.value = "";
  open(state);
  mention(`Read ${summary}. Undo brings the earlier board back.`);
}

const describe = ({ knight, pawns }: CaptureCase): string =>
  `a knight at ${place(knight)} and ${counted(pawns.length, "pawn")}`;

function acceptCase(text: string, found: CaptureCase): void {
  const { output, expected, ...position } = found;
  const state = withCapture(store.state, { ...EMPTY_CAPTURE, ...position });
  accept(text, { ...state, puzzle: "capture", mode: "watch", answer: output, expected }, describe(found));
}

function use(text: string, reading: Reading): void {
  if ("tour" in reading) {
    const state = withTour(store.state, { end: undefined, ...reading.tour });
    const summary = `a tour on ${reading.tour.rows} × ${reading.tour.cols}`;
    return accept(text, { ...state, puzzle: "tour", mode: "watch", shade: false, pasted: text }, summary);
  }
  const { cases } = reading;
  if (cases.length === 1) return acceptCase(text, cases[0]!);
  const choices = cases
    .slice(0, MOST_CHOICES)
    .map((found, index) => button(`Case ${index + 1}: ${describe(found)}`, () => acceptCase(text, found)));
  const cut = cases.length > MOST_CHOICES ? ` of the first ${MOST_CHOICES}` : "";
  reply(text, h("p", {}, `This text holds ${numeral(cases.length)} cases. Pick one${cut}:`), ...choices);
  choices[0]?.focus();
}

function advance(): void {
  const text = pending;
  const reading = reader.serve((ask) => (text === undefined ? undefined : ask("read", { text })));
  const { failure } = reader;
  if (text === undefined || !(reading ?? failure)) return;
  pending = undefined;
  advance();
  if (reading) use(text, reading);
  else refuse(text, failure!);
}

function read(text: string): void {
  const link = /^\S*?(#(capture|tour)\S*)$/.exec(text.length < MOST_SHOWN ? text.trim() : "")?.[1];
  if (text.length > MOST_BYTES) return refuse("", TOO_LONG);
  if (link) {
    dialog.close();
    return openLink(link);
  }
  pending = text;
  advance();
  if (text.length > MOST_SHOWN)
    reply(text, h("p", {}, "Reading… Close this to stop."), h("progress", { ariaLabel: "Reading" }));
}

async function readFile(file: File): Promise<void> {
  if (file.size > MOST_BYTES) return refuse("", TOO_LONG);
  const bytes = new Uint8Array(await file.arrayBuffer());
  // Windows saves some text as UTF-16, with a byte-order mark.
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  read(new TextDecoder(encoding).decode(bytes));
}

function receive(event: Event, data: DataTransfer | null): void {
  const [text, file] = [data?.getData("text/plain"), data?.files[0]];
  event.preventDefault();
  if (file && (!text || event.type === "drop"))
    readFile(file).catch(() => refuse("", `“${file.name}” could not be opened.`));
  else read(text ?? "");
}

export function wirePaste(module: ArrayBuffer): void {
  reader = new Solver(module, advance, () => {});
  addEventListener("paste", (event) => {
    // A short text pasted into a field is meant for that field.
    const length = event.clipboardData?.getData("text/plain").length ?? 0;
    const forField = event.target === box ? length <= MOST_SHOWN : isTyping(event.target) && length <= 8;
    if (!forField) receive(event, event.clipboardData);
  });
  dialog.addEventListener("close", () => {
    if (pending === undefined || dialog.open) return;
    pending = undefined;
    advance();
    fill(byId("paste-reply"), []);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  byId("paste-read").addEventListener("click", () => read(box.value));
}
