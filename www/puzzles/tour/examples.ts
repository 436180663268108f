// The tours in the Examples dialog.
import { ORDERS } from "../../../common/leaps.ts";
import { shape } from "../../../common/links/shape.ts";
import { type TourValues, tourLink } from "../../../common/links/write.ts";
import type { Words } from "../../../common/words/index.ts";
import type { Puzzle } from "../../state/puzzle.ts";

type Name = keyof Words["tour"]["examples"];

const CHESSBOARD = { rows: 8, cols: 8 };

/** A board in the shape of a word, with its blocked squares in the letters of a link's `shape` key. */
const WORD_SIZE = { rows: 33, cols: 40 };
const WORD_SHAPE =
  "AhBFiBHBJKJDSKJDSKJDSKJDSKJEHBJKJFFCJKJMJKJJBCJKJDSKJDSKJDSKJDlBBBBlBDlBDlBDlBDlBDlBDlBDSKJDSKJDSKJDSKJDSKJDSKJDSKJDSKJDSKJCTKJDSKJD";

const EXAMPLES: Record<Name, TourValues> = {
  spiral: { start: [0, 0] },
  woven: { size: { rows: 18, cols: 18 }, style: "untangled", symmetry: "quarter", look: "woven" },
  word: { size: WORD_SIZE, blocked: shape(WORD_SIZE).read(WORD_SHAPE) },
  closed: { size: CHESSBOARD, start: [0, 0], closed: true },
  slow: { size: CHESSBOARD, start: [0, 1], mode: "explain", lesson: "cost", moves: ORDERS.published },
  wrongColour: { size: { rows: 7, cols: 7 }, start: [0, 1] },
  puzzle: {
    size: { rows: 5, cols: 5 },
    start: [4, 2],
    clues: [
      { step: 0, square: [4, 2] },
      { step: 7, square: [3, 0] },
      { step: 9, square: [0, 3] },
      { step: 11, square: [4, 3] },
      { step: 12, square: [3, 1] },
      { step: 20, square: [0, 4] },
    ],
    base: 1,
    mode: "play",
  },
  smallest: { size: { rows: 3, cols: 4 }, start: [0, 0] },
  one: { size: { rows: 1, cols: 1 }, start: [0, 0] },
};

export const examples: Puzzle["examples"] = Object.entries(EXAMPLES).map(([name, values]) => ({
  label: (words) => words.tour.examples[name as Name],
  link: tourLink(values),
}));
