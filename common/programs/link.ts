import type { Finding, Input, Textbook } from "#readers";
import { anyText, json, square, squares, visitSize, whole } from "../links/formats.ts";
import { writeFragment } from "../links/write.ts";
import type { Size } from "../squares.ts";
import { boardOf } from "./input.ts";

/** The fragment that opens a case, with the program's answer if there is a finding. None where no board is known. */
export function linkTo(input: Input, finding?: Finding): string | undefined {
  if (Array.isArray(input) && input.length === 3) {
    const [kx, ky, pawns] = input;
    return writeFragment("capture", (visit) => {
      visit("knight", square, [kx, ky]);
      visit("pawns", squares, pawns);
      // A link's numbers have a limit.
      const answer = visit("answer", whole, whole.read(String(finding?.answer)));
      if (answer !== undefined) visit("mistake", anyText, finding?.failure?.mistake ?? "none");
    });
  }
  const tour = finding?.tour;
  const { size = tour ? (JSON.parse(tour) as Size) : undefined, start } = boardOf(input);
  if (!size) return undefined;
  return writeFragment("tour", (visit) => {
    visitSize(visit, size);
    visit("start", square, start);
    // Without an attempt, Watch would show a tour that could pass for the program's.
    if (visit("tour", json, tour) === undefined) visit("mode", anyText, "play");
  });
}

/** The lab, on a program's order of moves: unless more is known, from the corner of a chessboard. */
export const linkToLab = ({ rows = 8, cols = 8, start = [0, 0], moves }: Partial<Textbook>): string =>
  writeFragment("tour", (visit) => {
    visitSize(visit, { rows, cols });
    visit("start", square, start);
    visit("mode", anyText, "explain");
    visit("view", anyText, "fixed");
    visit("moves", squares, moves);
  });
