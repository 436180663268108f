// Makes a board with a tour in the shape of a word or a picture. It is loaded on first use.
import type { Message } from "../../../common/words/index.ts";
import { withView } from "../../shell/edit.ts";
import { job } from "../../shell/jobs.ts";
import { AT_THE_END } from "../../shell/moment.ts";
import { run } from "../../shell/runner.ts";
import { stateOf } from "../../shell/session.ts";
import type { Store } from "../../shell/store.ts";
import { source } from "./shape-source.ts";
import { type Silhouette, boardOf, ofPicture, ofWord } from "./silhouette.ts";
import { EMPTY, OPENING, UNPLAYED } from "./state.ts";

/** A word or a slider that is still moving is not solved. */
const QUIET_MS = 250;

let underWay = new AbortController();

async function make(
  store: Store,
  shape: Silhouette | undefined,
  nothing: Message = (it) => it.tour.noShape,
): Promise<void> {
  underWay.abort();
  const { signal } = (underWay = new AbortController());
  source.shape = shape;
  store.refresh();
  await new Promise((resume) => setTimeout(resume, QUIET_MS));
  if (signal.aborted) return;
  const board = shape && boardOf(shape, source.side);
  if (!board || board.blocked.length === board.rows * board.cols) return store.warn(nothing);
  try {
    const { problem, changed } = await run(job("fitDrawing", { ...EMPTY, ...board }), signal);
    const puzzle = store.puzzles.find(({ name }) => name === "tour");
    const view = withView(stateOf(store.session, { name: "tour", opening: OPENING }), {
      mode: "watch",
      sized: true,
    }).view;
    const state = { problem: { ...EMPTY, ...problem }, play: UNPLAYED, view, moments: { watch: AT_THE_END } };
    source.made = problem.blocked;
    store.apply({ state, refit: true, notice: { say: (words) => words.tour.fitted(changed), stays: true } }, puzzle);
  } catch (error) {
    if (!signal.aborted) store.fail(error);
  }
}

export async function openPicture(store: Store, file: File): Promise<void> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  const isDecoded = await image.decode().then(
    () => true,
    () => false,
  );
  const shape = isDecoded ? ofPicture(image) : undefined;
  URL.revokeObjectURL(image.src);
  source.word = "";
  return make(store, shape, (words) => (isDecoded ? words.tour.noShape : words.paste.unopened(file.name)));
}

export function openWord(store: Store): void {
  if (source.word.trim()) void make(store, ofWord(source.word.trim()));
  else underWay.abort();
}

export const resize = (store: Store): void => void make(store, source.shape);
