import type { Finding, Input } from "#readers";
import type { Square } from "#solvers";
import { anyText, json, square, squares, visitSize, whole } from "../links/formats.ts";
import { writeFragment } from "../links/write.ts";
import type { Size } from "../squares.ts";

/** What is known of the board that a tour was asked for. */
export function boardOf(input: Input): { size?: Size | undefined; start?: Square | undefined } {
  if (!Array.isArray(input)) return { size: input.size && { rows: input.size[0], cols: input.size[1] }, start: input.start };
  return input.length === 4 ? { size: { rows: input[0], cols: input[1] }, start: [input[2], input[3]] } : {};
}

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
