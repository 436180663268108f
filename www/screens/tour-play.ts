// Walk a tour by hand, and hear after each move whether it can still be finished.
import type { Square } from "../../lib/types.ts";
import { Show } from "../../pkg/wasm.js";
import { button, h } from "../dom.ts";
import type { Finish } from "../jobs.ts";
import type { Ask } from "../solver.ts";
import { type State, indexIn, isLeap, walked, withTour } from "../state.ts";
import { store } from "../store.ts";
import { timeline } from "../timeline.ts";
import { counted, numeral, place } from "../words.ts";
import type { Screen, Status } from "./screen.ts";
import { openCount, tourStatus } from "./tour-watch.ts";

/** The state for which a hint was asked. Any move ends it. */
let hinted: State | undefined;

function statusOf(state: State, finish: Finish): Status {
  const [count, all] = [walked(state).length, openCount(state.tour)];
  if (finish.status !== "found" && count <= 1) return tourStatus(state.tour, finish);
  if (finish.status === "impossible") return { headline: "Cannot be finished", detail: finish.message };
  if (finish.status === "undecided") {
    return { headline: "Undecided", detail: "The search ran out of budget. This tour may still be possible." };
  }
  if (count === all) return { headline: "Tour complete", detail: `You visited all ${counted(all, "square")}.` };
  if (state.finish) {
    return {
      headline: "Tour complete",
      detail: `Your first ${counted(count, "square")}, and the engine’s other ${numeral(all - count)}.`,
    };
  }
  return { headline: `${numeral(count)} of ${numeral(all)}`, detail: "This tour can still be finished." };
}

export function playTour(state: State, ask: Ask): Screen {
  const { tour, onward } = state;
  const path = walked(state);
  const finish = ask("finish", { tour, path });
  const completed = state.finish && finish?.status === "found" ? finish.steps : undefined;
  const hint = hinted === state ? finish?.next : undefined;
  const marks = finish?.status === "impossible" ? finish.squares : [];
  const walk = (squares: Square[]): boolean => store.commit({ ...state, path: squares.slice(1), finish: false });

  function tap(square: Square): void {
    const visit = indexIn(path, square);
    // Paused at an earlier step, a move branches off from there.
    const sofar = timeline.playing || timeline.step === timeline.steps ? path : path.slice(0, timeline.step + 1);
    const [knight] = sofar.slice(-1);
    const isMove = knight && isLeap(knight, square);
    if (path.length <= 1 && !isMove) store.commit(withTour(state, { start: square }));
    else if (visit >= 0 && (visit < sofar.length || !isMove)) timeline.seek(visit);
    else if (completed && timeline.step >= path.length) timeline.seek(path.length - 1);
    else if (walk([...sofar, square])) timeline.autoplay(sofar.length - 1);
  }
  function showHint(): void {
    hinted = state;
    timeline.seek(timeline.steps);
    store.refresh();
  }
  const action = (label: string, enabled: unknown, onclick: () => void): HTMLElement =>
    h("button", { onclick, disabled: !enabled }, label);
  const canGoOn = finish?.next && !completed;
  const sound = finish?.status === "impossible" ? finish.sound : undefined;

  return {
    show: () =>
      completed
        ? Show.tour(tour, completed, undefined, {})
        : Show.path(tour, path, { marks, hint, onward, choices: true }),
    status: finish && statusOf(state, finish),
    prompt: hint
      ? `Hint: from ${place(hint)} the tour can still be finished.`
      : path.length
        ? "Click a marked square to move. Click a visited one to go back to it."
        : "Click any square to start.",
    panel: [
      Boolean(sound) &&
        button(
          `Go back to step ${sound! - 1}, the last that can be finished`,
          () => walk(path.slice(0, sound)),
          "primary",
        ),
      h(
        "p",
        "row",
        action("Hint", canGoOn, showHint),
        action("Finish for me", canGoOn, () => store.commit({ ...state, finish: true })),
        action("Take back", path.length > 1 || completed, () => walk(completed ? path : path.slice(0, -1))),
        action("Start again", path.length > 1, () => walk([])),
      ),
    ],
    solution: () => (finish?.status === "found" && !canGoOn ? { tour, steps: finish.steps } : undefined),
    story: JSON.stringify(["play", tour]),
    opening: "follow",
    pace: completed ? Math.max(6, openCount(tour) / 15) : 6,
    tap,
  };
}
