import type { Mistake } from "#readers";
import type { Player } from "#page";
import { NAMES } from "../format.ts";

/** `first` is who should move first. */
export function mistake(it: Mistake, first: Player): string {
  switch (it) {
    case "both-maximise":
      return "Both players maximise";
    case "wrong-first-player":
      return `${first === "alice" ? NAMES.bob : NAMES.alice} moves first`;
    case "turn-from-pawns-left":
      return "The turn is taken from the number of pawns left";
    case "greedy":
      return "Greedy play: farthest for Alice, nearest for Bob";
    case "from-start":
      return "Every distance is measured from the start square";
    case "endless-board":
      return "Distances are those of an infinite board";
    case "chess-board":
      return "Distances are those of an 8 × 8 board";
    case "pawns-block":
      return "Pawns block the route";
    case "pawns-fall":
      return "Pawns fall when they are passed over";
    case "memo-on-mask":
      return "The memo is keyed on the mask alone, without the knight’s square";
    case "minimum-from-zero":
      return "Bob’s minimum starts at 0";
    case "mask-as-turn":
      return "The turn is mask % 2, not the number of pawns taken";
    case "wide-board":
      return "The board is one square too wide";
  }
}
