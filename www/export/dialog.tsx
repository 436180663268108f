// The Export dialog. This folder is loaded on first use.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { View } from "#core";
import type { Drawings } from "../shell/puzzle.ts";
import { JobError, run } from "../shell/runner.ts";
import { useApp } from "../ui/context.ts";
import { Dialog } from "../ui/dialog.tsx";
import { download } from "../ui/download.ts";
import { Select } from "../ui/widgets.tsx";
import type { Saying, Words } from "../words/index.ts";
import { PICTURE_FORMATS, type PictureFormat, SIDES, cropped, legible, overview, pngOf, render } from "./picture.ts";

const TEXT_FORMATS = ["json", "csv", "txt"] as const;

/** With more squares, a line says more than its numbers do. */
const MOST_NUMBERED = 400;

type Area = keyof Words["export"]["areas"];
type Reply = { progress: number | undefined } | { failure: Saying } | { tooBig: View; format: PictureFormat };
type Make = (signal: AbortSignal, progress: (share: number) => void) => Promise<Blob | string>;

export function Export(): JSX.Element {
  const { store, settings, stage, dialogs } = useApp();
  const [{ words }, { position, session }] = [settings, store];
  const { board, picture } = position;
  const writing = session.puzzle.writing(position);
  const drawings: Partial<Record<Area, Drawings["line"]>> = writing.drawings ?? {};
  const [area, setArea] = useState<Area>(drawings.puzzle ? "puzzle" : "screen");
  const drawing = drawings[area];
  const areas = Object.entries(words.export.areas).filter(
    ([name]) =>
      name === "screen" ||
      (name === "board" ? !drawings.line || board.rows * board.cols <= MOST_NUMBERED : name in drawings),
  );
  const [reply, setReply] = useState<Reply>();
  const making = useRef<AbortController>(undefined);
  function stop(): void {
    making.current?.abort();
    making.current = undefined;
    setReply(undefined);
  }
  // The picture is freed when another takes its place.
  useEffect(() => stop, [picture]);

  async function save(format: string, make: Make): Promise<void> {
    if (making.current) return;
    const { signal } = (making.current = new AbortController());
    const sheet = format !== "svg" && format !== "png" ? undefined : ["puzzle", "solution"].find((it) => it === area);
    const name = `knightwork-${sheet ?? session.puzzle.name}-${board.rows}x${board.cols}.${format}`;
    setReply({ progress: undefined });
    try {
      const content = await make(signal, (progress) => setReply({ progress }));
      signal.throwIfAborted();
      download(content, name);
      dialogs.close();
      store.notify({ say: (it) => it.export.saved(name) });
    } catch (error) {
      if (signal.aborted) return;
      stop();
      setReply({ failure: (it) => (error instanceof JobError ? it.page.failures[error.failure] : it.export.failed) });
    }
  }

  const savePicture = (format: PictureFormat, view: View): Promise<void> =>
    save(format, (signal, progress) =>
      render(format, { position, frame: { ...stage.frame, view }, words }, signal, progress),
    );

  function exportPicture(format: PictureFormat): unknown {
    if (drawing)
      return save(format, (signal) =>
        run(drawing(), signal).then<Blob | string>((svg) => (format === "png" ? pngOf(svg) : svg)),
      );
    const view = area === "screen" ? cropped(board, stage.frame.view) : legible(board);
    const fits = area === "screen" || Math.max(view.width, view.height) <= SIDES[format].most;
    return fits ? savePicture(format, view) : setReply({ tooBig: view, format });
  }

  const smaller = reply && "tooBig" in reply ? overview(board, SIDES[reply.format].offered) : undefined;
  return (
    <Dialog title={words.page.export}>
      <div class="columns">
        <div>
          <h3>{words.export.picture}</h3>
          <Select label={words.export.area} choices={Object.fromEntries(areas)} value={area} onChange={setArea} />
          {PICTURE_FORMATS.filter((format) => format !== "gif" || (position.steps > 0 && !drawing)).map((format) => (
            <button key={format} onClick={() => exportPicture(format)}>
              {drawing ? format.toUpperCase() : words.export.formats[format]}
            </button>
          ))}
        </div>
        {"obstacle" in writing ? (
          <div>
            <h3>{words.export.text}</h3>
            <p class="muted">{writing.obstacle(words)}</p>
          </div>
        ) : (
          <div>
            <h3>{writing.title(words)}</h3>
            {TEXT_FORMATS.filter((format) => writing.offers?.(format) ?? true).map((format) => (
              <button key={format} onClick={() => save(format, (signal) => run(writing.job(format), signal))}>
                {words.export.formats[format]}
              </button>
            ))}
            <p class="muted">{words.export.pastesBack}</p>
          </div>
        )}
      </div>
      <div class="reply" aria-live="polite">
        {reply && "progress" in reply && (
          <p class="row">
            <progress aria-label={words.export.making} value={reply.progress} />
            <button onClick={stop}>{words.page.cancel}</button>
          </p>
        )}
        {reply && "failure" in reply && <p class="bad">{reply.failure(words)}</p>}
        {reply && "tooBig" in reply && smaller && (
          <>
            <p>{words.export.tooBig(reply.tooBig)}</p>
            <button class="primary" onClick={() => savePicture(reply.format, smaller)}>
              {words.export.smaller(smaller)}
            </button>
          </>
        )}
      </div>
    </Dialog>
  );
}
