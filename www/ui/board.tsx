// The canvas, between the tools and the buttons that move the view. None of them covers a square.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { follows, showKnight } from "../board/director.ts";
import { useApp } from "./context.ts";
import { Tools } from "./tools.tsx";
import { IconButton, ToolButton } from "./widgets.tsx";

const ZOOM_STEP = 1.6;

function ViewButtons(): JSX.Element {
  const { store, settings, camera } = useApp();
  const [{ position }, words] = [store, settings.words.view];
  const { pieces, picture, step, time, playing } = position;
  const knight = picture.knight(step);

  function zoom(factor: number): void {
    camera.zoomBy(factor);
    if (camera.following) showKnight(camera, store.position);
  }

  function follow(): void {
    camera.setFollowing(true);
    if (playing) store.seek({ time, motion: "playing" });
    showKnight(camera, store.position);
  }

  const isLost = camera.isZoomed && knight && !camera.shows(knight) && !(playing && follows(camera, position));
  return (
    <div id="zoom" role="group" aria-label={words.buttons}>
      {isLost && <ToolButton id="follow" icon="follow" label={words.follow} onClick={follow} />}
      {camera.couldFit(pieces) && (
        <ToolButton id="fit-pieces" icon="pieces" label={words.fitPieces} onClick={() => camera.fit(pieces, pieces)} />
      )}
      {camera.isZoomed && <ToolButton id="fit" icon="board" label={words.fit} onClick={() => camera.fit([], pieces)} />}
      {camera.isZoomed && (
        <IconButton id="zoom-out" icon="zoomOut" label={words.zoomOut} onClick={() => zoom(1 / ZOOM_STEP)} />
      )}
      <IconButton
        id="zoom-in"
        icon="zoomIn"
        label={words.zoomIn}
        disabled={!camera.canZoomIn}
        onClick={() => zoom(ZOOM_STEP)}
      />
    </div>
  );
}

export function Board(): JSX.Element {
  const { settings, stage } = useApp();
  const words = settings.words.view;
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.append(stage.canvas), []);
  useLayoutEffect(() => void (stage.canvas.ariaLabel = words.board));
  return (
    <section id="stage" aria-label={words.title}>
      <div>
        {!settings.embedded && <Tools />}
        <div id="canvas" ref={holder} />
        <ViewButtons />
      </div>
    </section>
  );
}
