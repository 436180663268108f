// The fields for a tour in the shape of a word or a picture.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useApp } from "../../components/context.ts";
import type { Props } from "./act.ts";
import { type ShapeSource, shapeSources } from "./shape-source.ts";

/** The range of the slider for `ShapeSource.side`. */
const SIDES = { min: 20, max: 120 };
const MAX_WORD_LENGTH = 16;

export function ShapeFields({ position, words }: Props): JSX.Element {
  const { store, dialogs } = useApp();
  const withMaker = (use: (maker: typeof import("./shape-maker.ts")) => unknown): void =>
    void dialogs.load(import("./shape-maker.ts"), use);
  const source = shapeSources.get(position.state.problem.blocked);
  // A field shows what is being entered, and otherwise what the board on screen was made from.
  const [typed, setTyped] = useState<string>();
  const [slid, setSlid] = useState<number>();
  useEffect(() => setSlid(undefined), [source]);

  function type(field: HTMLInputElement): void {
    setTyped(field.value);
    // Keystrokes that wait for the maker's download may resume in any order, so each reads the field's latest value.
    withMaker((it) => it.openWord(store, field.value));
  }
  function resize(from: ShapeSource, side: number): void {
    setSlid(side);
    withMaker((it) => it.make(store, { ...from, side }));
  }
  function choose(field: HTMLInputElement): void {
    const file = field.files?.[0];
    // Otherwise choosing the same file again would be no change.
    field.value = "";
    if (file) withMaker((it) => it.openPicture(store, file));
  }
  return (
    <div id="shape">
      <p class="row">
        <input
          aria-label={words.tour.shapeWord}
          placeholder={words.tour.shapeWord}
          maxLength={MAX_WORD_LENGTH}
          autocomplete="off"
          data-longest={MAX_WORD_LENGTH}
          value={typed ?? source?.word ?? ""}
          onBlur={() => setTyped(undefined)}
          onInput={({ currentTarget }) => type(currentTarget)}
        />
        <label class="button">
          {words.tour.shapePicture}
          <input type="file" accept="image/*" class="unseen" onChange={({ currentTarget }) => choose(currentTarget)} />
        </label>
      </p>
      {source && (
        <label>
          {words.tour.shapeSize}
          <input
            type="range"
            min={SIDES.min}
            max={SIDES.max}
            step={2}
            value={slid ?? source.side}
            onInput={({ currentTarget }) => resize(source, currentTarget.valueAsNumber)}
          />
        </label>
      )}
    </div>
  );
}
