// The few words on the board that say how to place a piece. They fade near the pointer, and take no click.
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type Point, countHidden, opacityNear, shownPart } from "../board/geometry.ts";
import type { Screen } from "../state/puzzle.ts";
import type { Session } from "../state/session.ts";
import { useApp } from "./context.ts";

/**
 * Roughly the invitation's size, in pixels. It lies along the board's bottom, or its top if that hides fewer pieces
 * or, with as many, less of the knight's route.
 */
const ROOM = { width: 280, height: 26 };
/** A square counts as hidden if its middle is nearer to the invitation than this, in pixels. */
const CLEARANCE = 8;

type Content = NonNullable<Screen["invitation"]>;

/** The screen's invitation, until its puzzle is first edited or while its board is empty. */
export function invitationOf({ invitation }: Screen, { past, puzzle }: Session): Content | undefined {
  return invitation?.isEmpty || !past.some((edit) => edit.puzzle === puzzle) ? invitation : undefined;
}

export function Invitation({ text, isEmpty }: Content): JSX.Element {
  const { store, camera, stage } = useApp();
  const element = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    const listening = new AbortController();
    function giveWay({ type, clientX, clientY, pointerType }: PointerEvent): void {
      const pointer = type === "pointermove" && pointerType !== "touch" ? ([clientX, clientY] as Point) : undefined;
      const opacity = opacityNear(element.current!.getBoundingClientRect(), pointer);
      // The words never fade out altogether, as the user has not yet done what they say.
      element.current!.style.opacity = String(Math.max(0.3, opacity));
    }
    for (const type of ["pointermove", "pointerleave"] as const)
      stage.canvas.addEventListener(type, giveWay, listening);
    return () => listening.abort();
  }, []);

  const { view } = camera;
  const { board, pieces, routes = [] } = store.position;
  const shown = shownPart(view, board);
  const left = shown.left + (shown.width - ROOM.width) / 2;
  const shares = isEmpty ? [0.5] : [1, 0];
  const places = shares.map((share) => ({ ...ROOM, left, top: shown.top + share * (shown.height - ROOM.height) }));
  const candidates = places.map((place) => ({
    place,
    hiddenPieces: countHidden(view, place, pieces, CLEARANCE),
    hiddenRoute: countHidden(view, place, routes.flat(), CLEARANCE),
  }));
  candidates.sort((one, other) => one.hiddenPieces - other.hiddenPieces || one.hiddenRoute - other.hiddenRoute);
  const { place } = candidates[0]!;
  return (
    <p
      id="invitation"
      ref={element}
      class={isEmpty ? "large" : ""}
      style={{ left: `${left + ROOM.width / 2}px`, top: `${place.top + ROOM.height / 2}px` }}
    >
      {text}
    </p>
  );
}
