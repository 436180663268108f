// The canvas, between the tools and the buttons that move the view. None of them covers a square.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { follows, showKnight } from "../board/director.ts";
import type { Screen } from "../state/puzzle.ts";
import { useApp } from "./context.ts";
import { Invitation } from "./invitation.tsx";
import { Tools } from "./tools.tsx";
import { ToolButton } from "./widgets.tsx";

const ZOOM_STEP = 1.6;

function ZoomButtons(): JSX.Element {
  const { store, settings, camera } = useApp();
  const words = settings.words.view;

  function zoom(factor: number): void {
    camera.zoomBy(factor);
    if (camera.following) showKnight(camera, store.position);
  }

  return (
    <div id="zoom" role="group" aria-label={words.zoom}>
      {camera.isZoomed && (
        <ToolButton id="zoom-out" icon="zoomOut" label={words.zoomOut} onClick={() => zoom(1 / ZOOM_STEP)} />
      )}
      <ToolButton
        id="zoom-in"
        icon="zoomIn"
        label={words.zoomIn}
        disabled={!camera.canZoomIn}
        onClick={() => zoom(ZOOM_STEP)}
      />
    </div>
  );
}

/** The buttons that bring the knight, the pieces or the board into view. Each shows only while it would help. */
function FitButtons(): JSX.Element {
  const { store, settings, camera, stage } = useApp();
  const { position } = store;
  const words = settings.words.view;
  const { pieces, picture, step, time, playing } = position;
  const knight = picture.knight(step);

  function follow(): void {
    camera.setFollowing(true);
    if (playing) store.seek({ time, motion: "playing" });
    showKnight(camera, store.position);
  }

  const isClosedIn = Boolean(camera.fitted?.length) && pieces.every((piece) => camera.shows(piece));
  const isLost = camera.isZoomed && knight && !camera.shows(knight) && !(playing && follows(camera, position));
  return (
    <div id="fits" role="group" aria-label={words.buttons}>
      {isLost && <ToolButton id="follow" icon="follow" label={words.follow} onClick={follow} />}
      {camera.couldFit(pieces) && !stage.awaitsWatch && !isClosedIn && (
        <ToolButton id="fit-pieces" icon="pieces" label={words.fitPieces} onClick={() => camera.fit(pieces, pieces)} />
      )}
      {camera.isZoomed && <ToolButton id="fit" icon="board" label={words.fit} onClick={() => camera.fit([], pieces)} />}
    </div>
  );
}

export function Board({ invitation }: Pick<Screen, "invitation">): JSX.Element {
  const { settings, stage } = useApp();
  const words = settings.words.view;
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.append(stage.canvas), []);
  useLayoutEffect(() => {
    stage.canvas.ariaLabel = words.board;
  });
  return (
    <section id="stage" aria-label={words.title}>
      <div>
        {!settings.embedded && <Tools />}
        <div id="canvas">
          <div ref={holder} />
          {invitation && <Invitation {...invitation} />}
        </div>
        <ZoomButtons />
        <FitButtons />
      </div>
    </section>
  );
}
