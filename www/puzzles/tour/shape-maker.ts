// Makes a board with a tour in the shape of a word or a picture. It is loaded on first use.
import type { Message } from "../../../common/words/index.ts";
import { job } from "../../jobs/jobs.ts";
import { run } from "../../jobs/runner.ts";
import { stateOf } from "../../state/session.ts";
import type { Store } from "../../state/store.ts";
import { onDrawing, withShape } from "./opening.ts";
import { type ShapeSource, DEFAULT_SIDE, shapeSources } from "./shape-source.ts";
import { boardOf, ofPicture, ofWord } from "./silhouette.ts";
import { OPENING, type TourState } from "./state.ts";

/** A shape is solved only once the typing or the slider has stopped for this long. */
const QUIET_MS = 250;

const NO_SHAPE: Message = (words) => words.tour.noShape;

let underWay = new AbortController();

const tourOf = ({ session }: Store): TourState => stateOf(session, { name: "tour", opening: OPENING });

const sideOf = (store: Store): number => shapeSources.get(tourOf(store).problem.blocked)?.side ?? DEFAULT_SIDE;

/** Fits a board to a silhouette and shows it, in place of any that is under way. With no silhouette, it says so. */
export async function make(store: Store, source: ShapeSource | undefined): Promise<void> {
  underWay.abort();
  underWay = new AbortController();
  const { signal } = underWay;
  const { blocked } = tourOf(store).problem;
  await new Promise((resume) => setTimeout(resume, QUIET_MS));
  if (signal.aborted) return;
  const drawing = source && boardOf(source.silhouette, source.side);
  if (!drawing || drawing.blocked.length === drawing.rows * drawing.cols) return store.warn(NO_SHAPE);
  try {
    const fitted = await run(job("fitDrawing", onDrawing(tourOf(store).problem, drawing)), signal);
    // If the user has cleared or redrawn the board meanwhile, that is the later wish.
    if (tourOf(store).problem.blocked !== blocked) return;
    shapeSources.set(fitted.problem.blocked, source);
    const puzzle = store.puzzles.find(({ name }) => name === "tour");
    store.apply(withShape(tourOf(store), fitted), puzzle);
  } catch (error) {
    if (!signal.aborted) store.fail(error);
  }
}

export async function openPicture(store: Store, file: File): Promise<void> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    const silhouette = ofPicture(image);
    await make(store, silhouette && { silhouette, word: "", side: sideOf(store) });
  } catch (error) {
    // A browser shows an SVG that holds HTML, but may not let a page read its pixels.
    const isWithheld = error instanceof DOMException && error.name === "SecurityError";
    store.warn((words) => (isWithheld ? words.tour.pixelsWithheld(file.name) : words.paste.unopened(file.name)));
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

export function openWord(store: Store, word: string): void {
  if (!word.trim()) return underWay.abort();
  const silhouette = ofWord(word.trim());
  void make(store, silhouette && { silhouette, word, side: sideOf(store) });
}
