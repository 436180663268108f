import type { Square, Turn } from "../../lib/types.ts";
import type { Show } from "../../pkg/wasm.js";
import type { Child } from "../dom.ts";
import type { Capture, State, Tour } from "../state.ts";

/** The state that a drag would make if it ended on a square. */
export type Drag = (over: Square) => State;

export type Solution = { capture: Capture; turns: Turn[] } | { tour: Tour; steps: Int32Array };

export interface Status {
  headline: string;
  detail: string;
}

/** What one mode of one puzzle makes of a state and of the results known so far. */
export interface Screen {
  show: () => Show;
  /** Absent until the answer is known. */
  status?: Status | undefined;
  /** One line on what to click. */
  prompt?: string;
  panel?: Child[];
  /** The squares of a proof or a fault, which the view must make visible. */
  marks?: Square[];
  /** Names what the timeline replays. When it changes, the timeline starts afresh. */
  story: string;
  /** How the timeline starts: playing from the first step, paused there, or following a game as it grows. */
  opening: "play" | "pause" | "follow";
  /** Names the moves of a game so far. When it changes, the timeline plays on to the latest. */
  moves?: string;
  /** Steps a second, where the length of the replay should not set it. */
  pace?: number;
  /** Keeps the panel in step with the timeline. */
  follow?: (step: number) => void;
  /** What to export as text, once there is something. */
  solution?: () => Solution | undefined;
  tap?: (square: Square) => void;
  grab?: (square: Square) => Drag | undefined;
}
