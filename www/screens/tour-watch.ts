// Watch a tour, or see why there is none.
import { Show } from "../../pkg/wasm.js";
import { type Child, button, h } from "../dom.ts";
import type { Ends, TourStudy } from "../jobs.ts";
import { copy, warn } from "../notice.ts";
import type { Ask } from "../solver.ts";
import { type State, type Tour, reseeded, withTour } from "../state.ts";
import { store } from "../store.ts";
import { counted, numeral, place } from "../words.ts";
import type { Screen, Status } from "./screen.ts";
import { tourTools } from "./tour-tools.ts";

/** More squares than this make too much text for a clipboard. */
const MOST_COPIED = 1_500_000;

/** Headlines for the reasons in src/tour/answer.rs. */
const REASONS: Record<string, string> = {
  "too-small": "too few squares",
  disconnected: "squares out of reach",
  colours: "the colours don’t fit",
  "four-wide": "four squares wide",
  "dead-ends": "a dead end",
  "forced-moves": "forced moves clash",
  crowded: "too few ways in",
  exhausted: "every way fails",
};

export const openCount = ({ rows, cols, blocked }: Tour): number => rows * cols - new Set(blocked.map(String)).size;

export function tourStatus(tour: Tour, study: TourStudy): Status {
  if (study.status === "impossible") return { headline: `No tour: ${REASONS[study.reason]}`, detail: study.message };
  if (study.status === "undecided") return { headline: "Undecided", detail: study.message };
  const ends = (tour.start ? ` from ${place(tour.start)}` : "") + (tour.end ? ` to ${place(tour.end)}` : "");
  return {
    headline: counted(openCount(tour), "square"),
    detail: `A ${tour.closed ? "closed" : "knight’s"} tour${ends}: it lands on every square exactly once.`,
  };
}

function copyArray({ rows, cols }: Tour, steps: Int32Array): void {
  if (steps.length > MOST_COPIED) return warn("This tour is too large to copy as text. Its link holds it whole.");
  const lines = Array.from({ length: rows }, (_, row) => `[${steps.subarray(row * cols, (row + 1) * cols).join(",")}]`);
  void copy(`[${lines.join(",")}]`, "Numbered board");
}

function studyPanel(state: State, study: TourStudy): Child[] {
  const reseed = (): boolean => store.commit(reseeded(state));
  const { offer } = study;
  if (study.status === "undecided") return [button("Search another way", reseed)];
  if (study.status === "impossible") {
    const accept = (): boolean => store.commit(withTour(state, offer!.change));
    return [offer && h("p", "row", "The nearest thing that works:", button(offer.label, accept, "primary"))];
  }
  const figure = (name: string, value?: number): Child =>
    value !== undefined && h("div", {}, h("dt", {}, name), h("dd", {}, numeral(value)));
  return [
    h("dl", "figures", figure("Turns", study.turns), figure("Crossings", study.crossings)),
    h(
      "p",
      "row",
      button("Another tour", reseed),
      button("Copy as array", () => copyArray(state.tour, study.steps)),
    ),
  ];
}

function endsNote(tour: Tour, { found, open }: Ends): HTMLElement {
  const verb = tour.start ? "end" : "start";
  const certain = found || !open ? `A tour can ${verb} on ${counted(found, "square")}, shaded green. ` : "";
  const likely = open
    ? `Pale green marks ${counted(open, "square")} that no short argument rules out, but that are unproven.`
    : "";
  return h("p", "good", certain + likely);
}

export function watchTour(state: State, ask: Ask): Screen {
  const { tour } = state;
  const study = ask("tour", tour);
  const ends = state.shade && !store.drafting ? ask("ends", { ...tour, seed: 0 }) : undefined;
  const steps = study?.status === "found" && !state.shade ? study.steps : undefined;
  const marks = study?.status === "impossible" && !state.shade ? study.squares : [];
  return {
    show: () => Show.tour(tour, steps, ends?.shading, { marks }),
    status: study && tourStatus(tour, study),
    panel: [...(study ? studyPanel(state, study) : []), ends && endsNote(tour, ends)],
    solution: () => (study?.status === "found" ? { tour, steps: study.steps } : undefined),
    marks,
    story: JSON.stringify([tour, !steps]),
    opening: "play",
    ...tourTools(state),
  };
}
