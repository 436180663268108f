// The fields for a tour in the shape of a word or a picture.
import type { JSX } from "preact";
import { useApp } from "../../ui/context.ts";
import type { Props } from "./act.ts";
import { source } from "./shape-source.ts";

const SIDES = { min: 20, max: 120 };
const LONGEST_WORD = 16;

export function ShapeFields({ position, words }: Props): JSX.Element {
  const { store, dialogs } = useApp();
  const withMaker = (use: (maker: typeof import("./shape-maker.ts")) => unknown): void =>
    void dialogs.load(import("./shape-maker.ts"), use);
  function type(word: string): void {
    source.word = word;
    withMaker((it) => it.openWord(store));
  }
  function resize(side: number): void {
    source.side = side;
    withMaker((it) => it.resize(store));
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
            onChange={({ currentTarget: { files } }) =>
              files?.[0] && withMaker((it) => it.openPicture(store, files[0]!))
            }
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
