// The capture games in the Examples dialog.
import { type CaptureValues, captureLink } from "../../../common/links/write.ts";
import type { Words } from "../../../common/words/index.ts";
import type { Puzzle } from "../../state/puzzle.ts";
import { OPENING } from "./state.ts";

type Name = keyof Words["capture"]["examples"];

const CHESSBOARD = { rows: 8, cols: 8 };

// prettier-ignore
const EXAMPLES: Record<Name, CaptureValues> = {
  corner: { knight: [1, 1], pawns: [[0, 0]] },
  diagonal: { knight: [0, 2], pawns: [[1, 1], [2, 2], [3, 3]] },
  passing: { knight: [0, 0], pawns: [[1, 2], [2, 4]] },
  trap: { knight: OPENING.problem.knight, pawns: OPENING.problem.pawns },
  shortest: { knight: [7, 0], pawns: [[0, 7]], size: CHESSBOARD },
  tricky: { knight: [0, 0], pawns: [[6, 9], [2, 8], [0, 10]] },
  chessboard: { knight: [1, 1], pawns: [[0, 0], [2, 2], [7, 4], [3, 6]], size: CHESSBOARD },
  heat: { knight: [24, 24], pawns: [[8, 12], [12, 38], [40, 30], [34, 8]], heat: true },
  fifteen: {
    knight: [24, 25],
    pawns: [
      [3, 4], [2, 27], [6, 45], [11, 14], [14, 35], [20, 3], [22, 46], [27, 16],
      [30, 33], [36, 6], [38, 23], [37, 44], [46, 12], [47, 31], [45, 47],
    ],
  },
};

export const examples: Puzzle["examples"] = Object.entries(EXAMPLES).map(([name, values]) => ({
  label: (words) => words.capture.examples[name as Name],
  link: captureLink(values),
}));
