// Saves a picture, as SVG or PNG.
import type { JSX } from "preact";
import { useApp } from "../components/context.ts";
import type { Area, Choosing } from "./choices.ts";
import { AxesSwitch, InkToggle, Menu, Toggle } from "./fields.tsx";
import { drawingsOf, stillOf } from "./picture.ts";
import { pngOf } from "./png.ts";
import { Preview, SvgPreview, useDraft } from "./preview.tsx";
import { Actions, useSaving } from "./saving.tsx";
import { areaOf } from "./shot.ts";
import { shareWords } from "./words.ts";

export function PicturePanel(choosing: Choosing): JSX.Element {
  const app = useApp();
  const { choices, choose } = choosing;
  const { position } = app.store;
  const words = shareWords(app.settings.words);
  const drawings = drawingsOf(app);
  const offers: Partial<Record<Area, boolean>> = { board: true, screen: true, unsolved: !drawings.puzzle };
  const areas = (Object.keys(words.areas) as Area[]).filter((it) => offers[it] ?? it in drawings);
  const area = areaOf(position, areas, choices.area);
  const isOfReplay = area === "board" || area === "screen";
  const isBoardAlone = isOfReplay && !position.cardAt;
  const draft = useDraft((signal) => stillOf(app, choices, area, signal), [choices]);
  const still = draft.value;
  const saving = useSaving();

  const save = (format: "svg" | "png"): Promise<void> =>
    saving.save(async () => {
      const { svgFor, name, pixels, sheet } = await draft.result;
      const svg = svgFor(format);
      return { content: format === "svg" ? svg : await pngOf(svg, pixels, sheet), name: `${name}.${format}` };
    });

  return (
    <>
      <Preview draft={draft} caption={still && words.pictureSize(still.pixels, still.sheet)}>
        {still && <SvgPreview svg={still.preview} />}
      </Preview>
      <fieldset class="choices" disabled={Boolean(saving.making)}>
        <Menu
          label={words.area}
          names={words.areas}
          offered={areas}
          value={area}
          onChange={(it) => choose({ area: it })}
        />
        <Menu
          label={words.size}
          names={{ screen: words.screenSize, A4: "A4", A3: "A3", A2: "A2", A1: "A1" }}
          value={choices.size}
          onChange={(size) => choose({ size })}
        />
        {isOfReplay && position.time < position.steps && (
          <Toggle
            label={words.moment}
            names={words.moments}
            value={choices.moment}
            onChange={(moment) => choose({ moment })}
          />
        )}
        {(isBoardAlone || area === "unsolved") && <InkToggle {...choosing} />}
        {isBoardAlone && <AxesSwitch {...choosing} />}
      </fieldset>
      <Actions saving={saving}>
        <button onClick={() => save("svg")}>{words.saveAs("SVG")}</button>
        <button class="primary" onClick={() => save("png")}>
          {words.saveAs("PNG")}
        </button>
      </Actions>
    </>
  );
}
