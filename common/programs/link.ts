import type { FailedCase, Finding } from "#readers";
import { anyText, json, square, squares, visitSize, whole } from "../links/formats.ts";
import { writeFragment } from "../links/write.ts";

/** The fragment that opens a failing case, with the program's answer. */
export function linkTo({ input, mistake }: FailedCase, { answer, tour }: Finding): string {
  if (input.length === 4) {
    const [rows, cols, ...start] = input;
    return writeFragment("tour", (visit) => {
      visitSize(visit, { rows, cols });
      visit("start", square, start);
      visit("tour", json, tour);
    });
  }
  const [kx, ky, pawns] = input;
  return writeFragment("capture", (visit) => {
    visit("knight", square, [kx, ky]);
    visit("pawns", squares, pawns);
    // A link's numbers have a limit.
    if (visit("answer", whole, whole.read(String(answer))) !== undefined) visit("mistake", anyText, mistake ?? "none");
  });
}
