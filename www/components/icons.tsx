// The buttons' icons, as SVG paths.
import type { JSX } from "preact";

/** Lines on a grid of 16 × 16. */
const OUTLINES = {
  back: "M10 3 5 8l5 5",
  forward: "m6 3 5 5-5 5",
  pause: "M5.5 3.5v9M10.5 3.5v9",
  replay: "M2.8 2.5V6h3.5M3 6a5.4 5.4 0 1 1-.2 3.5",
  undo: "M6 2.5 2.5 6 6 9.5M3 6h7a3.5 3.5 0 0 1 0 7H7",
  redo: "M10 2.5 13.5 6 10 9.5M13 6H6a3.5 3.5 0 0 0 0 7h3",
  random: "M4 2h8a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2M5.3 5.3h.1M8 8h.1M10.7 10.7h.1",
  clear: "M6 13.5 2 9.5l7-7 5 5-6 6zM5 6.5l5 5M8 13.5h6",
  end: "M4 14V2.5h8.5L10.5 5.5l2 3H4",
  zoomIn: "M7 2a5 5 0 1 0 .01 0M10.7 10.7 14 14M5 7h4M7 5v4",
  zoomOut: "M7 2a5 5 0 1 0 .01 0M10.7 10.7 14 14M5 7h4",
  board: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
  pieces: "M6 2.5V6H2.5M10 2.5V6h3.5M13.5 10H10v3.5M2.5 10H6v3.5",
  follow: "M8 4a4 4 0 1 0 .01 0M8 1.5v4M8 10.5v4M1.5 8h4M10.5 8h4",
  close: "m4 4 8 8M12 4l-8 8",
  menu: "M2.5 4h11M2.5 8h11M2.5 12h11",
};

/** Filled shapes on the same grid. The pieces are those of the board. */
const SOLIDS = {
  play: "M5 2.8v10.4L13.5 8z",
  block: "M2.5 2.5h11v11h-11z",
  knight:
    "M4.8 12.5c0-1.9 2.1-2.9 2.7-5-.6.7-1.4 1-2.2 1.1-.5.7-1.1 1.5-1.8 1L2.1 8.2C3.2 6.1 4.2 4.3 5.8 3.2l.1-2.1 1.8 1.5c3.8.1 5.4 4.1 4.5 9.9zM3.7 13.1H13v1.6H3.7z",
  pawn: "M8 1.7a2.4 2.4 0 1 0 .01 0M5.8 6.9h4.4V8H9.1c0 1.9.8 3.5 2.1 4.5H4.8C6.1 11.5 6.9 9.9 6.9 8H5.8zM3.5 13.1h9v1.6h-9z",
};

export type IconName = keyof typeof OUTLINES | keyof typeof SOLIDS;

export const Icon = ({ name }: { name: IconName }): JSX.Element => (
  <svg viewBox="0 0 16 16" class={name in SOLIDS ? "solid" : ""} aria-hidden="true">
    <path d={{ ...OUTLINES, ...SOLIDS }[name]} />
  </svg>
);
