// Errors in the input. The libraries give the same messages, so the English of `error` is in src/error.rs.
import type { InputError, WithMessage } from "#page";
import { place } from "../format.ts";

/** Why a click or a drop did nothing, where the library's advice to mend the input would not fit. */
function refusedEdit(it: InputError): string | undefined {
  switch (it.kind) {
    case "overlap":
      if (it.other === "pawn") return `There is a piece on ${place(it.square)} already, and a square holds only one.`;
      return `${place(it.square)} cannot be both blocked and ${it.role === "clue" ? "a" : "the tour’s"} ${it.role}.`;
    case "unreachable":
      return `On this board a knight cannot get from ${place(it.knight)} to ${place(it.pawn)}, so that pawn could never be taken.`;
    default:
      return undefined;
  }
}

export const library = { error: ({ message }: WithMessage<InputError>) => message, refusedEdit };
