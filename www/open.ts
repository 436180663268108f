// Opens a whole new problem, from a state or from a link.
import { camera } from "./board/camera.ts";
import { type Link, readLink } from "./link.ts";
import { warn } from "./notice.ts";
import { type State, landmarks } from "./state.ts";
import { faultOf, store } from "./store.ts";
import { timeline } from "./timeline.ts";
import { messageOf } from "./words.ts";

/** Puts a whole new problem on the board, and fits the view to it. */
export function open(state: State, put: (state: State) => unknown = store.commit): void {
  if (put(state) === false) return;
  camera.setBoard(state[state.puzzle]);
  camera.fit(landmarks(state));
}

export function openLink(fragment: string, put?: (state: State) => unknown, base = store.state): void {
  let link: Link;
  try {
    link = readLink(fragment, base);
    const fault = faultOf(link.state);
    if (fault) throw new Error(fault);
  } catch (error) {
    store.refresh();
    return warn(`This link is broken. ${messageOf(error)}`);
  }
  timeline.bookmark = link.step;
  open(link.state, put);
}
