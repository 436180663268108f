// Turns the state into a screen, and puts that on the page.
import { camera } from "./board/camera.ts";
import { stage } from "./board/stage.ts";
import { button, byId, fill, h } from "./dom.ts";
import { explainCapture } from "./screens/capture-explain.ts";
import { playCapture } from "./screens/capture-play.ts";
import { watchCapture } from "./screens/capture-watch.ts";
import type { Screen, Status } from "./screens/screen.ts";
import { explainTour } from "./screens/tour-explain.ts";
import { pastedTour } from "./screens/tour-pasted.ts";
import { playTour } from "./screens/tour-play.ts";
import { watchTour } from "./screens/tour-watch.ts";
import { type Ask, Solver } from "./solver.ts";
import { type Mode, type Puzzle, type State, landmarks } from "./state.ts";
import { store } from "./store.ts";
import { timeline } from "./timeline.ts";

/** Most answers come sooner than this, and showing the wait for them would only flicker. */
const PATIENCE_MS = 80;

const SCREENS: Record<Puzzle, Record<Mode, (state: State, ask: Ask) => Screen>> = {
  capture: { watch: watchCapture, play: playCapture, explain: explainCapture },
  tour: {
    watch: (state, ask) => (state.pasted ? pastedTour(state, state.pasted, ask) : watchTour(state, ask)),
    play: playTour,
    explain: explainTour,
  },
};

const progress = byId("busy").querySelector("progress")!;
let solver: Solver;
/** The newest screen takes the input, even while an older one is still on show. */
let latest: Screen;
let shown: Screen | undefined;
let story: string | undefined;
let moves: string | undefined;
let patience: number | undefined;

export const currentScreen = (): Screen => latest;

function update(): void {
  const { state } = store;
  latest = solver.serve((ask) => SCREENS[state.puzzle][state.mode](state, ask));
  byId("status").ariaBusy = String(solver.waiting && !solver.failure);
  if (solver.waiting && !solver.failure && shown && byId("busy").hidden)
    patience ??= window.setTimeout(present, PATIENCE_MS);
  else present();
}

function present(): void {
  clearTimeout(patience);
  patience = undefined;
  shown = latest;
  const { failure, waiting } = solver;
  camera.setBoard(store.state[store.state.puzzle]);
  if (!store.drafting) {
    camera.keepInView(landmarks(store.state));
    camera.closeIn(shown.marks ?? []);
  }
  const { steps } = stage.replace(shown.show);
  showStatus(
    shown.status ?? (failure ? { headline: "Not solved", detail: failure } : { headline: "Solving…", detail: "" }),
  );
  byId("busy").hidden = !waiting || failure !== undefined;
  progress.removeAttribute("value");
  byId("prompt").textContent = shown.prompt ?? "";
  const retry = failure && button("Solve again", () => solver.retry(), "primary");
  fill(byId("panel"), [retry, ...(shown.panel ?? [])]);
  cue(shown, steps);
}

function showStatus({ headline, detail }: Status): void {
  const status = byId("status");
  // Rewriting the same words would have a screen reader say them again.
  if (status.textContent === `${headline} ${detail}`) return;
  fill(status, [h("strong", headline.length > 18 ? "long" : "", headline), " ", h("p", {}, detail)]);
}

function cue(screen: Screen, steps: number): void {
  const [isNew, grew] = [screen.story !== story, steps !== timeline.steps];
  Object.assign(timeline, { steps, pace: screen.pace });
  story = store.drafting ? undefined : screen.story;
  const { bookmark } = timeline;
  if (bookmark !== undefined && !solver.waiting) {
    timeline.bookmark = undefined;
    timeline.seek(bookmark);
  } else if (store.drafting || (isNew && screen.opening === "pause")) timeline.seek(0);
  else if (isNew) timeline.autoplay(screen.opening === "play" ? 0 : steps);
  else if (grew || screen.moves !== moves) timeline.autoplay(timeline.time);
  moves = screen.moves;
  screen.follow?.(timeline.step);
}

export function wireApp(module: ArrayBuffer): void {
  solver = new Solver(module, update, (share) => (progress.value = share));
  byId("cancel").addEventListener("click", () => solver.cancel());
  store.subscribe(update);
  timeline.subscribe(() => {
    stage.redraw();
    shown?.follow?.(timeline.step);
  });
}
