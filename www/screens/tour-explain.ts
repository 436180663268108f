// Backtracking, and the engine's own joining of loops.
import type { Square } from "../../lib/types.ts";
import { Show } from "../../pkg/wasm.js";
import { openLink } from "../open.ts";
import { button, h } from "../dom.ts";
import type { TourStudy } from "../jobs.ts";
import type { Ask } from "../solver.ts";
import { type State, type Tour, isLeap, reseeded } from "../state.ts";
import { store } from "../store.ts";
import { place } from "../words.ts";
import { lesson } from "./card.ts";
import type { Screen } from "./screen.ts";
import { tourTools } from "./tour-tools.ts";
import { tourStatus } from "./tour-watch.ts";

/** On more squares than this, single loops are too small to see. */
const MOST_JOINED = 10_000;
/** On more squares than this, numbers do not fit until one zooms in. */
const MOST_LEGIBLE = 400;

/** A search needs a start: the chosen one, or else the first square that can be one. */
function withStart(tour: Tour): Tour {
  const barred = new Set([...tour.blocked, tour.end].map(String));
  for (let cell = 0; !tour.start && cell < tour.rows * tour.cols; cell++) {
    const start: Square = [Math.floor(cell / tour.cols), cell % tour.cols];
    const fitsEnd = !tour.closed || !tour.end || isLeap(start, tour.end);
    if (!barred.has(String(start)) && fitsEnd) return { ...tour, start };
  }
  return tour;
}

function knowledge({ closed, end }: Tour, { status }: TourStudy): string {
  const wanted = `${closed ? "closed " : ""}tour from this start${end ? ` to ${place(end)}` : ""}`;
  if (status === "found") return `There is a ${wanted}: the engine has found one.`;
  return status === "impossible" ? `The engine has proved that there is no ${wanted}.` : "The engine is undecided too.";
}

export function explainTour(state: State, ask: Ask): Screen {
  const { tourLesson } = state;
  const joining = tourLesson === "joining";
  const tour = joining ? state.tour : withStart(state.tour);
  const study = ask("tour", tour);
  const area = tour.rows * tour.cols;
  const obstacle =
    study?.status !== "found"
      ? "With no tour, there are no loops to join."
      : area > MOST_JOINED
        ? "This board is too large to show its loops."
        : "";
  function show(): Show | undefined {
    if (!study) return undefined;
    if (!joining) return Show.searchLesson(tour, tourLesson, knowledge(tour, study));
    return obstacle ? undefined : Show.joiningLesson(tour);
  }
  const side = joining ? 12 : 8;
  const smaller = (): void => openLink(`#tour?size=${side}x${side}&start=0,0&mode=explain&view=${tourLesson}`);
  const reseed = (): boolean => store.commit(reseeded(state));
  return {
    show: () =>
      show() ?? Show.tour(tour, undefined, undefined, { marks: study?.status === "impossible" ? study.squares : [] }),
    status: study && tourStatus(tour, study),
    solution: () => (study?.status === "found" ? { tour, steps: study.steps } : undefined),
    story: JSON.stringify([tourLesson, tour, !study]),
    ...tourTools(state),
    prompt: study && joining ? obstacle : "",
    ...lesson(
      h(
        "p",
        "row muted",
        !joining && "A number beside the knight counts that square’s onward moves.",
        joining && !obstacle && button("Another cover", reseed),
        area > MOST_LEGIBLE && button(`Use a board of ${side} × ${side}`, smaller),
      ),
    ),
  };
}
