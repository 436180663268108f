// A small picture of the position that a link opens, at the end of its replay.
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { regionOf } from "../board/geometry.ts";
import type { Job } from "../jobs/jobs.ts";
import type { Link } from "../state/link.ts";
import { AT_THE_END } from "../state/moment.ts";
import type { Position, Sources } from "../state/puzzle.ts";
import { failureOf, run } from "../jobs/runner.ts";
import { useApp } from "./context.ts";

/** A thumbnail is drawn at this size in pixels and shown smaller, so that pieces and labels shrink with it. */
const WIDTH = 400;
const HEIGHT = 300;
const PADDING = 14;

const results = new Map<string, unknown>();
/** Thumbnails are drawn one at a time, so that one worker serves them all. */
let queue = Promise.resolve();

/**
 * Works out a link's position again and again, running one job each time, until it lacks none. The caller frees its
 * picture.
 */
async function solved({ puzzle, state }: Link): Promise<Position> {
  for (;;) {
    let lacking: Job | undefined;
    const ask = ((name, request) => {
      const key = JSON.stringify({ name, request });
      if (!results.has(key)) lacking ??= { name, request };
      return results.get(key);
    }) as Sources["ask"];
    const sources: Sources = {
      ask,
      askOptional: () => undefined,
      latest: () => undefined,
      picture: (_, make) => make(),
    };
    const position = puzzle.at(state, AT_THE_END, sources);
    if (!lacking) return position;
    position.picture.free();
    results.set(JSON.stringify(lacking), await run(lacking));
  }
}

export function Thumbnail({ link }: { link: Link }): JSX.Element {
  const { dark, words } = useApp().settings;
  const canvas = useRef<HTMLCanvasElement>(null);
  async function draw(): Promise<void> {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    const position = await solved(link);
    const { top, left, height: rows, width: cols } = regionOf(position.board, position.pieces, 2);
    const cell = Math.min((WIDTH - 2 * PADDING) / cols, (HEIGHT - 2 * PADDING) / rows, 90);
    const x = WIDTH / 2 - (left + cols / 2) * cell;
    const y = HEIGHT / 2 - (top + rows / 2) * cell;
    const view = { width: WIDTH, height: HEIGHT, x, y, cell };
    // The "file" medium draws a tour's line alone, which suits a thumbnail. It would lengthen each pawn's label with
    // its coordinates, so a position with pieces is drawn "bare".
    const medium = position.pieces.length ? "bare" : "file";
    position.picture.paint(
      context,
      { time: position.time, view: { ...view, margins: [0, 0, 0, 0] }, dark, medium },
      words.board,
    );
    position.picture.free();
  }
  useEffect(() => {
    queue = queue.then(draw).catch((error) => void failureOf(error));
  }, [dark]);
  return <canvas ref={canvas} width={WIDTH} height={HEIGHT} aria-hidden="true" />;
}
