// Makes a board with a tour in the shape of a word or a picture.
import type { JSX } from "preact";
import type { Message } from "../../../common/words/index.ts";
import { withView } from "../../shell/edit.ts";
import { job } from "../../shell/jobs.ts";
import { AT_THE_END } from "../../shell/moment.ts";
import { failureOf, run } from "../../shell/runner.ts";
import { stateOf } from "../../shell/session.ts";
import type { Store } from "../../shell/store.ts";
import { useApp } from "../../ui/context.ts";
import type { Props } from "./act.ts";
import { type Silhouette, boardOf, ofPicture, ofWord } from "./silhouette.ts";
import { EMPTY, type NumberedSetup, OPENING, UNPLAYED } from "./state.ts";

const SIDES = { min: 20, max: 120, usual: 60 };
const LONGEST_WORD = 16;
/** A word or a slider that is still moving is not solved. */
const QUIET_MS = 250;

/** What the board was last made from. It is no part of the state, as a link holds only the squares. */
const source: { word: string; side: number; shape?: Silhouette | undefined; made?: NumberedSetup["blocked"] } = {
  word: "",
  side: SIDES.usual,
};
let underWay = new AbortController();

async function make(store: Store, shape: Silhouette | undefined, nothing: Message): Promise<void> {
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
    if (!signal.aborted) store.warn((words) => words.page.failures[failureOf(error)]);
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

export function ShapeFields({ position, words }: Props): JSX.Element {
  const { store } = useApp();
  const remake = (shape: Silhouette | undefined): void => void make(store, shape, (it) => it.tour.noShape);
  function type(word: string): void {
    source.word = word;
    if (word.trim()) remake(ofWord(word.trim()));
    else underWay.abort();
  }
  function resize(side: number): void {
    source.side = side;
    remake(source.shape);
  }
  const isOnBoard = source.shape && source.made === position.state.problem.blocked;
  return (
    <div id="shape">
      <p class="row">
        <input
          aria-label={words.tour.shapeWord}
          placeholder={words.tour.shapeWord}
          maxLength={LONGEST_WORD}
          autocomplete="off"
          data-longest={LONGEST_WORD}
          value={source.word}
          onInput={({ currentTarget }) => type(currentTarget.value)}
        />
        <label class="button">
          {words.tour.shapePicture}
          <input
            type="file"
            accept="image/*"
            class="unseen"
            onChange={({ currentTarget: { files } }) => files?.[0] && openPicture(store, files[0])}
          />
        </label>
      </p>
      {isOnBoard && (
        <label>
          {words.tour.shapeSize}
          <input
            type="range"
            min={SIDES.min}
            max={SIDES.max}
            step={2}
            value={source.side}
            onInput={({ currentTarget }) => resize(currentTarget.valueAsNumber)}
          />
        </label>
      )}
    </div>
  );
}
