// What a click or a drag does to a tour's problem.
import type { Square } from "../../lib/types.ts";
import { type State, type Tour, same, withTour } from "../state.ts";
import { store } from "../store.ts";
import type { Drag, Screen } from "./screen.ts";

type Tool = "start" | "end" | "block";

const PROMPTS: Record<Tool, string> = {
  start: "Click a square to start the tour there.",
  end: "Click a square to end the tour there. Click it again to free the end.",
  block: "Click or drag to block squares. Begin on a blocked one to free them.",
};

/** The squares on the straight line between two, so that a fast drag leaves no gaps. */
function stroke([fromRow, fromCol]: Square, [toRow, toCol]: Square): Square[] {
  const length = Math.max(Math.abs(toRow - fromRow), Math.abs(toCol - fromCol), 1);
  const between = (from: number, to: number, step: number): number => Math.round(from + ((to - from) * step) / length);
  return Array.from({ length: length + 1 }, (_, step) => [
    between(fromRow, toRow, step),
    between(fromCol, toCol, step),
  ]);
}

function brush(state: State, first: Square): Drag {
  const { start, end } = state.tour;
  const blocked = new Map(state.tour.blocked.map((square) => [String(square), square]));
  const erasing = blocked.has(String(first));
  let last = first;
  return (over) => {
    for (const square of stroke(last, over)) {
      if (erasing) blocked.delete(String(square));
      else if (!same(square, start) && !same(square, end)) blocked.set(String(square), square);
    }
    last = over;
    return withTour(state, { blocked: [...blocked.values()] });
  };
}

export function tourTools(state: State): Pick<Screen, "prompt" | "tap" | "grab"> {
  const { tour } = state;
  const tool = document.querySelector<HTMLInputElement>("[name=tool]:checked")?.value as Tool;

  function change(square: Square): State {
    if (tool === "block" && !same(square, tour.start) && !same(square, tour.end)) return brush(state, square)(square);
    // Blocking an end is refused by the solver, which says why.
    if (tool === "block") return withTour(state, { blocked: [...tour.blocked, square] });
    const chosen: Partial<Tour> = { [tool]: same(square, tour[tool]) && tool === "end" ? undefined : square };
    return withTour(state, chosen);
  }

  function grab(square: Square): Drag | undefined {
    if (tool === "block") return brush(state, square);
    const held = (["start", "end"] as const).find((end) => same(square, tour[end]));
    return held && ((over) => withTour(state, { [held]: over }));
  }

  return { prompt: PROMPTS[tool], tap: (square) => store.commit(change(square)), grab };
}
