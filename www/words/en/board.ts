// The words on the canvas.
import type { Phrase } from "#core";
import { NAMES, place } from "../format.ts";

export function board(it: Phrase): string {
  switch (it.kind) {
    case "best":
      return `${it.total} best`;
    case "goes-for": {
      const aside = it.passing ? `; the pawn at ${place(it.passing)} stays` : "";
      return `Turn ${it.turn}: ${NAMES[it.player]} goes for ${place(it.pawn)}${aside}`;
    }
    case "to-choose":
      return `Turn ${it.turn}: ${NAMES[it.player]} to choose`;
    case "all-taken":
      return `Every pawn is taken. Total moves: ${it.total}`;
    case "lowest-total":
      return `Total from there: ${it.total}`;
    case "step":
      return `Step ${it.step}: ${place(it.square)}`;
    case "start":
    case "end":
    case "first":
    case "last":
      return it.kind;
  }
}
