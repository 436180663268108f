// The words on the canvas.
import type { Phrase } from "#page";
import { NAMES, place } from "../format.ts";

const ORDINALS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd", other: "th" };
const ordinalRules = new Intl.PluralRules("en", { type: "ordinal" });

export function board(it: Phrase): string {
  switch (it.kind) {
    case "goes-for":
      return `Turn ${it.turn}: ${NAMES[it.player]} goes for ${it.letter} ${place(it.pawn)}`;
    case "to-choose":
      return `Turn ${it.turn}: ${NAMES[it.player]} to choose`;
    case "all-taken":
      return `Every pawn is taken. Total moves: ${it.total}`;
    case "taken-at":
      return it.turn + ORDINALS[ordinalRules.select(it.turn)]!;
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
