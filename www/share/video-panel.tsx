// Saves the replay, as a video or a GIF.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useApp } from "../components/context.ts";
import type { Area, Choosing } from "./choices.ts";
import { AxesSwitch, InkToggle, Menu, Toggle } from "./fields.tsx";
import { FilmPreview } from "./film-preview.tsx";
import { filmOf } from "./film.ts";
import { encodeGif } from "./gif.ts";
import { Preview } from "./preview.tsx";
import { Actions, useSaving } from "./saving.tsx";
import { lengthOf } from "./schedule.ts";
import { areaOf, fileName, lessonName } from "./shot.ts";
import { shareWords } from "./words.ts";

const AREAS: Area[] = ["board", "screen"];

export function VideoPanel(choosing: Choosing): JSX.Element {
  const { store, settings } = useApp();
  if (store.position.steps > 0) return <Replay {...choosing} />;
  return (
    <Preview>
      <p class="muted">{shareWords(settings.words).noReplay}</p>
    </Preview>
  );
}

function Replay(choosing: Choosing): JSX.Element {
  const app = useApp();
  const { choices, choose } = choosing;
  const { position } = app.store;
  const words = shareWords(app.settings.words);
  const canEncode = "VideoEncoder" in globalThis;
  const format = canEncode ? choices.film : "gif";
  const area = areaOf(position, AREAS, choices.area);
  const film = useMemo(
    () => filmOf(app, { ...choices, film: format }, area),
    [position.picture, choices, app.settings.dark, JSON.stringify(app.camera.view)],
  );
  const saving = useSaving();

  const save = (): Promise<void> =>
    saving.save(async (signal, progress) => {
      const name = fileName(app, ...lessonName(position));
      if (format === "gif") return { content: await encodeGif(film, signal, progress), name: `${name}.gif` };
      const encoder = await import("./video.ts").catch(() => undefined);
      if (!encoder) return (it) => it.page.failures.download;
      const video = await encoder.encodeVideo(film, signal, progress);
      return video ? { content: video.content, name: name + video.extension } : (it) => shareWords(it).noEncoder;
    });

  return (
    <>
      <Preview caption={words.filmSize(film.pixels, Math.round(lengthOf(film.cues)))}>
        <FilmPreview film={film} isEncoding={Boolean(saving.making)} />
      </Preview>
      <fieldset class="choices" disabled={Boolean(saving.making)}>
        <Menu
          label={words.area}
          names={words.areas}
          offered={AREAS}
          value={area}
          onChange={(it) => choose({ area: it })}
        />
        <Menu
          label={words.format}
          names={words.films}
          offered={canEncode ? undefined : ["gif"]}
          value={format}
          onChange={(it) => choose({ film: it })}
        />
        {!position.cardAt && (
          <>
            <Toggle
              label={words.shape}
              names={words.shapes}
              value={choices.shape}
              onChange={(shape) => choose({ shape })}
            />
            <InkToggle {...choosing} />
            <AxesSwitch {...choosing} />
          </>
        )}
        {!canEncode && <p class="muted wide">{words.noEncoder}</p>}
      </fieldset>
      <Actions saving={saving}>
        <button class="primary" onClick={save}>
          {format === "gif" ? words.saveAs("GIF") : words.saveVideo}
        </button>
      </Actions>
    </>
  );
}
