// Plays a film before it is made.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useApp } from "../components/context.ts";
import { IconButton } from "../components/widgets.tsx";
import { type Film, projectorOf } from "./film.ts";
import { type Cue, lengthOf } from "./schedule.ts";
import { shareWords } from "./words.ts";

function cueAt(cues: Cue[], seconds: number): Cue {
  let left = seconds % lengthOf(cues);
  return cues.find((cue) => (left -= cue.seconds) < 0) ?? cues.at(-1)!;
}

/** It shows the last frame while it does not play, as when it `yields` the machine to an encoder. */
export function FilmPreview({ film, yields }: { film: Film; yields: boolean }): JSX.Element {
  const { store, settings } = useApp();
  const { words } = settings;
  const [isWanted, setWanted] = useState(!store.isCalm);
  const plays = isWanted && !yields;
  const screen = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    let isOver = false;
    // After this render, as the dialog has no size until it is open, and a slide has a render of its own.
    const begin = requestAnimationFrame(async () => {
      // No larger than it shows, as a canvas that the browser shrinks loses its thin lines.
      const { clientWidth, clientHeight } = screen.current!;
      const fit = Math.min(clientWidth / film.pixels.width, clientHeight / film.pixels.height);
      const [projector, began] = [projectorOf(film, fit * devicePixelRatio), performance.now()];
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
        disabled={yields}
        onClick={() => setWanted(!isWanted)}
      />
    </>
  );
}
