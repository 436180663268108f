// How many tours a board has.
import type { Amount, TourCount } from "#page";
import { figuresOf, numeral } from "../format.ts";

const WHERE = { start: "from here", clues: "with these clues", board: "of this board" };

function written(amount: Amount): string | undefined {
  const figures = figuresOf(amount, "en");
  return figures && `${figures.isRounded ? "about " : ""}${figures.text}`;
}

export const counts = {
  /** `nth` is the place of the tour on screen among them. */
  tours({ tours, loops }: TourCount, from: keyof typeof WHERE, nth: number | undefined): string | undefined {
    const total = written(loops ?? tours);
    if (!total) return undefined;
    const which = nth === undefined ? "One" : numeral(nth);
    if (!loops) return total === "1" ? `The only tour ${WHERE[from]}.` : `${which} of ${total} tours ${WHERE[from]}.`;
    const asLoops = total === "1" ? "The only loop on this board." : `${which} of ${total} loops on this board.`;
    if (written(tours) === total) return asLoops;
    return `${asLoops} Counting each ${from === "start" ? "direction" : "start and direction"}, that is ${written(tours)} tours.`;
  },
  wholeBoard: ({ tours }: TourCount): string | undefined => written(tours) && `The whole board has ${written(tours)}.`,
};
