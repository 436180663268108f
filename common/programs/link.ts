// Links that open a tested program's case on the page.
import type { Finding, Input, Textbook } from "#readers";
import { CAPTURE_KEYS } from "../links/keys.ts";
import { captureLink, tourLink } from "../links/write.ts";
import { boardOf } from "./input.ts";

/** The fragment that opens a case, with the program's answer if there is a finding. None where no board is known. */
export function linkTo(input: Input, finding?: Finding): string | undefined {
  if (Array.isArray(input) && input.length === 3) {
    const [kx, ky, pawns] = input;
    // An answer that the page could not read back, such as 1e30, is left out.
    const answer = CAPTURE_KEYS.answer.format.read(String(finding?.answer));
    const mistake = answer === undefined ? undefined : (finding?.failure?.mistake ?? "none");
    return captureLink({ knight: [kx, ky], pawns, answer, mistake });
  }
  const pastedTour = finding?.tour;
  const board = boardOf(input);
  const size = board.size ?? pastedTour;
  if (!size) return undefined;
  // If the program gave no tour, Watch would show the engine's, which could pass for the program's.
  const mode = pastedTour === undefined ? "play" : "watch";
  return tourLink({ size, start: board.start, pastedTour, mode });
}

/** Opens the lesson on a search with a program's order of moves: by default, from the corner of a chessboard. */
export const linkToLab = ({ rows = 8, cols = 8, start = [0, 0], moves }: Partial<Textbook>): string =>
  tourLink({ size: { rows, cols }, start, mode: "explain", lesson: "cost", moves });
