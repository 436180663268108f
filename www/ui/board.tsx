// The canvas, and the buttons that move the view. They stand in its bottom margin, where they cover no square.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { showKnight } from "../board/director.ts";
import { useApp } from "./context.ts";
import { IconButton } from "./widgets.tsx";

const ZOOM_STEP = 1.6;
/** A button's width, with the gap beside it. */
const BUTTON_WIDTH = 34;

export function Board(): JSX.Element {
  const { store, settings, camera, stage } = useApp();
  const { pieces, picture, step, playing } = store.position;
  const knight = picture.knight(step);
  const words = settings.words.view;
  const [section, buttons] = [useRef<HTMLElement>(null), useRef<HTMLDivElement>(null)];
  useLayoutEffect(() => section.current?.prepend(stage.canvas), []);
  useLayoutEffect(() => {
    stage.canvas.ariaLabel = words.board;
    stage.reserved = BUTTON_WIDTH * (buttons.current?.childElementCount ?? 0);
  });

  function zoom(factor: number): void {
    camera.zoomBy(factor);
    if (camera.following) showKnight(camera, store.position);
  }

  function follow(): void {
    camera.setFollowing(true);
    showKnight(camera, store.position);
  }

  return (
    <section id="stage" aria-label={words.title} ref={section}>
      <div id="zoom" ref={buttons}>
        {camera.isZoomed && knight && !(camera.following && (playing || camera.shows(knight))) && (
          <IconButton id="follow" icon="follow" label={words.follow} onClick={follow} />
        )}
        {camera.couldFit(pieces) && (
          <IconButton
            id="fit-pieces"
            icon="pieces"
            label={words.fitPieces}
            onClick={() => camera.fit(pieces, pieces)}
          />
        )}
        {camera.isZoomed && (
          <IconButton id="fit" icon="board" label={words.fit} onClick={() => camera.fit([], pieces)} />
        )}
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
    </section>
  );
}
