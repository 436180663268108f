// Plays a film before it is made.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useApp } from "../components/context.ts";
import { IconButton } from "../components/widgets.tsx";
import { type Film, projectorOf } from "./film.ts";
import { type Cue, lengthOf } from "./schedule.ts";
import { shareWords } from "./words.ts";

/** The cue that is on screen so many seconds into a film that loops. */
function cueAt(cues: Cue[], seconds: number): Cue {
  let left = seconds % lengthOf(cues);
  for (const cue of cues) {
    left -= cue.seconds;
    if (left < 0) return cue;
  }
  return cues.at(-1)!;
}

/**
 * Loops the film, or shows its last frame when paused. It pauses while `isEncoding`, to leave the encoder the
 * processor.
 */
export function FilmPreview({ film, isEncoding }: { film: Film; isEncoding: boolean }): JSX.Element {
  const { store, settings } = useApp();
  const { words } = settings;
  const [isWanted, setWanted] = useState(!store.isCalm);
  const plays = isWanted && !isEncoding;
  const screen = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    let isOver = false;
    // Begin in the next frame: the dialog has no size until it is open, and a slide cannot render inside this render.
    const begin = requestAnimationFrame(async () => {
      // The canvas is no larger than it appears, as one that the browser shrinks loses its thin lines.
      const { clientWidth, clientHeight } = screen.current!;
      const fit = Math.min(clientWidth / film.pixels.width, clientHeight / film.pixels.height);
      const projector = projectorOf(film, fit * devicePixelRatio);
      const began = performance.now();
      screen.current!.replaceChildren(projector.context.canvas);
      if (!plays) return projector.show(film.cues.at(-1)!.time);
      while (!isOver) {
        await projector.show(cueAt(film.cues, (performance.now() - began) / 1000).time);
        await new Promise(requestAnimationFrame);
      }
    });
    return () => {
      isOver = true;
      cancelAnimationFrame(begin);
    };
  }, [film, plays]);

  return (
    <>
      <div class="film" ref={screen} role="img" aria-label={shareWords(words).preview} />
      <IconButton
        class=""
        icon={plays ? "pause" : "play"}
        label={shareWords(words)[plays ? "stopPreview" : "playPreview"]}
        disabled={isEncoding}
        onClick={() => setWanted(!isWanted)}
      />
    </>
  );
}
