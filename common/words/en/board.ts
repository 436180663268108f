// The words on the canvas.
import type { Phrase } from "#solvers";
import { NAMES, place } from "../format.ts";

export function board(it: Phrase): string {
  switch (it.kind) {
    case "goes-for":
      return `Turn ${it.turn}: ${NAMES[it.player]} goes for ${it.letter} ${place(it.pawn)}`;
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
    case "fatal":
    case "first":
    case "last":
      return it.kind;
  }
}
