// Why there is no tour, and why a move is refused. The English of an `Argument` comes from Rust.
import type { Argument, StepFault, WithMessage } from "#page";
import { place } from "../format.ts";

export const argument = ({ message }: WithMessage<Argument>): string => message;

export function stepFault(it: StepFault): string {
  switch (it.kind) {
    case "off-board":
      return `${place(it.square)} is off the board.`;
    case "blocked":
      return `${place(it.square)} is blocked.`;
    case "visited":
      return `The knight has been on ${place(it.square)} already.`;
    case "not-a-move":
      return `${place(it.square)} is not a knight move from ${place(it.from)}: two squares one way and one the other.`;
  }
}
