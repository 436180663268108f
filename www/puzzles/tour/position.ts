// What is true of a tour at one moment. Each mode knows different things, so each has its own kind of position.
import type { Moment } from "../../state/moment.ts";
import type { Sources } from "../../state/puzzle.ts";
import { type ExplainPosition, explainAt } from "./positions/explain.ts";
import { type LostLevelPosition, lostLevelAt } from "./positions/lost-level.ts";
import { type PastedPosition, pastedAt } from "./positions/pasted.ts";
import { type PlayPosition, playAt } from "./positions/play.ts";
import { type RulesPosition, rulesAt } from "./positions/rules.ts";
import { type WatchPosition, watchAt } from "./positions/watch.ts";
import type { TourState } from "./state.ts";

/** `kind` is the mode, except for "pasted" and "lost-level" in Watch, and "rules", a lesson with boards of its own. */
export type TourPosition =
  WatchPosition | PastedPosition | LostLevelPosition | PlayPosition | ExplainPosition | RulesPosition;

export function at(state: TourState, moment: Moment, sources: Sources): TourPosition {
  switch (state.view.mode) {
    case "watch":
      if (state.play.challenge) return lostLevelAt(state, moment, sources);
      return state.play.pasted ? pastedAt(state, moment, sources) : watchAt(state, moment, sources);
    case "play":
      return playAt(state, moment, sources);
    case "explain":
      return (state.view.lesson === "rules" ? rulesAt : explainAt)(state, moment, sources);
  }
}
