// The Share dialog. This folder is loaded on first use.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { View } from "#solvers";
import { paused } from "../shell/moment.ts";
import type { Drawings } from "../shell/puzzle.ts";
import { JobError, failureOf, run } from "../shell/runner.ts";
import { useApp } from "../ui/context.ts";
import { copy } from "../ui/copy.ts";
import { Dialog } from "../ui/dialog.tsx";
import { download } from "../ui/download.ts";
import { Select } from "../ui/widgets.tsx";
import type { Message, Words } from "../../common/words/index.ts";
import { withTask } from "./exercise.ts";
import { PICTURE_FORMATS, type PictureFormat, SIDES, cropped, legible, overview, pngOf, render } from "./picture.ts";
import { onSlide } from "./slide.tsx";
import { TextExport } from "./text.tsx";

/** With more squares, a line says more than its numbers do. */
const MOST_NUMBERED = 400;
const SHEET_SIDE = 600;

type Area = keyof Words["export"]["areas"];
type Reply = { progress: number | undefined } | { failure: Message } | { tooBig: View; format: PictureFormat };
type Make = (signal: AbortSignal, progress: (share: number) => void) => Promise<Blob | string>;

export function Export(): JSX.Element {
  const { store, settings, stage, camera, dialogs, address } = useApp();
  const [{ words }, { position, session }] = [settings, store];
  const { board, picture } = position;
  const writing = session.puzzle.writing(position);
  const drawings: Partial<Record<Area, Drawings["line"]>> = writing.drawings ?? {};
  const [area, setArea] = useState<Area>(drawings.puzzle ? "puzzle" : "screen");
  const drawing = drawings[area];
  const offers: Partial<Record<Area, boolean>> = {
    screen: true,
    board: !position.cardAt && (!drawings.line || board.rows * board.cols <= MOST_NUMBERED),
    unsolved: !drawings.puzzle,
  };
  const areas = Object.entries(words.export.areas).filter(([name]) => offers[name as Area] ?? name in drawings);
  const isStill = drawing !== undefined || area === "unsolved";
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
      const failure = failureOf(error);
      setReply({ failure: (it) => (error instanceof JobError ? it.page.failures[failure] : it.export.failed) });
    }
  }

  const savePicture = (format: PictureFormat, view: View): Promise<void> =>
    save(format, (signal, progress) =>
      render(
        format,
        {
          position,
          frame: { ...stage.frame, time: paused(position).time, view, medium: position.cardAt ? "screen" : "file" },
          words,
        },
        signal,
        progress,
      ),
    );

  /** In the light theme, for paper. A view that leaves out a piece would set another problem. */
  function unsolvedSvg(): string {
    const showsAll = position.pieces.length > 0 && position.pieces.every((piece) => camera.shows(piece));
    const view = showsAll ? cropped(board, stage.frame.view) : overview(board, SHEET_SIDE);
    const unsolved = session.puzzle.unsolved(position);
    const svg = unsolved.svg({ view, time: 0, dark: false, medium: "file" }, words.board);
    unsolved.free();
    return svg;
  }

  async function stillSvg(signal: AbortSignal): Promise<string> {
    const svg = drawing ? await run(drawing(), signal) : unsolvedSvg();
    return area === "unsolved" || area === "puzzle"
      ? withTask(svg, session.puzzle.exercise(position.state, words))
      : svg;
  }

  function exportPicture(format: PictureFormat): unknown {
    if (isStill)
      return save(format, (signal) =>
        stillSvg(signal).then<Blob | string>((svg) => (format === "png" ? pngOf(svg) : svg)),
      );
    const onScreen = cropped(board, stage.frame.view);
    if (position.cardAt) return savePicture(format, onSlide(onScreen, position));
    const view = area === "screen" ? onScreen : legible(board);
    const fits = area === "screen" || Math.max(view.width, view.height) <= SIDES[format].most;
    return fits ? savePicture(format, view) : setReply({ tooBig: view, format });
  }

  function copyLink(): void {
    const href = address.href();
    dialogs.close();
    if (href) void copy(store, Promise.resolve(href), (it) => it.export.copiedLink);
    else store.warn((it) => it.link.tooLong);
  }

  const smaller = reply && "tooBig" in reply ? overview(board, SIDES[reply.format].offered) : undefined;
  return (
    <Dialog title={words.page.share}>
      <p class="row">
        <button class="primary" onClick={copyLink}>
          {words.export.copyLink}
        </button>
        <span class="muted">{words.export.linkHolds}</span>
      </p>
      <div class="columns">
        <div>
          <h3>{words.export.picture}</h3>
          <Select label={words.export.area} choices={Object.fromEntries(areas)} value={area} onChange={setArea} />
          {PICTURE_FORMATS.filter((format) => format !== "gif" || (position.steps > 0 && !isStill)).map((format) => (
            <button key={format} onClick={() => exportPicture(format)}>
              {isStill ? format.toUpperCase() : words.export.formats[format]}
            </button>
          ))}
        </div>
        <TextExport writing={writing} save={(extension, job) => save(extension, (signal) => run(job, signal))} />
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
