// A pasted tour, played up to its first fault.
import { Show } from "../../pkg/wasm.js";
import { type Child, button } from "../dom.ts";
import type { PastedTour } from "../jobs.ts";
import type { Ask } from "../solver.ts";
import { type State, pathOf, withTour } from "../state.ts";
import { store } from "../store.ts";
import { counted } from "../words.ts";
import type { Screen, Status } from "./screen.ts";
import { openCount } from "./tour-watch.ts";

function statusOf({ fault, closed, tour }: PastedTour): Status {
  if (fault) return { headline: "Not a tour", detail: fault.message };
  const ending = closed ? "a knight move from the first" : "not a knight move from the first";
  return {
    headline: `A valid ${closed ? "closed" : "open"} tour`,
    detail: `It visits ${counted(openCount(tour), "square")} once each, and the last is ${ending}.`,
  };
}

function finishOffer(state: State, { tour, steps, sound, base }: PastedTour): Child {
  function finish(): void {
    store.commit({ ...withTour(state, tour), mode: "play", path: pathOf(tour, steps).slice(1, sound), finish: true });
  }
  return sound > 0 && button(`Keep it up to step ${sound - 1 + base}, and finish it`, finish, "primary");
}

export function pastedTour(state: State, text: string, ask: Ask): Screen {
  const study = ask("pasted", { text });
  const notes = { marks: study?.fault?.squares ?? [], numbers: study?.numbers, base: study?.base ?? 0 };
  return {
    show: () => Show.tour(study?.tour ?? state.tour, study?.steps, undefined, notes),
    status: study && statusOf(study),
    prompt: study?.fault
      ? "Your tour plays up to its first fault, which is marked."
      : "This is the tour that you pasted.",
    panel: [
      study?.fault && finishOffer(state, study),
      button("Show Knightwork’s own tour of this board", () => store.commit(withTour(state, {}))),
    ],
    solution: () => (study?.valid ? study : undefined),
    marks: notes.marks,
    story: `${!study} ${text}`,
    opening: "play",
  };
}
