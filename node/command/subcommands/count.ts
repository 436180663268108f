// Prints how many tours a board has.
import { type Amount, countThoroughly } from "#solvers";
import { ignoreProgress } from "../modules.ts";
import { parse } from "../options.ts";
import { STATUS, type Status } from "../status.ts";
import { print, warn } from "../terminal.ts";
import { TOUR_OPTIONS, tourSetup } from "../tour-setup.ts";

/** An exact number is bare digits, so that a script cannot take anything else for one. */
export function written(amount: Amount): string {
  switch (amount.kind) {
    case "exactly":
      return amount.digits;
    case "about":
      return `about ${Number(amount.estimate.toPrecision(2)).toExponential().replace("+", "")}`;
    case "at-least":
      return `at least ${amount.count}`;
  }
}

export async function run(args: string[]): Promise<Status> {
  const setup = tourSetup(parse({ args, options: TOUR_OPTIONS, allowPositionals: true }));
  const { tours, loops } = countThoroughly(setup, ignoreProgress);
  await print(written(tours));
  if (loops) warn(`Each start and each direction counts as a tour. As loops: ${written(loops)}.`);
  return tours.kind === "exactly" ? STATUS.right : STATUS.unsettled;
}
