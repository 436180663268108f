// Prints how many tours a board has.
import { countTours } from "knightwork";
import "../modules.ts";
import { parse } from "../options.ts";
import { STATUS, type Status } from "../status.ts";
import { print, warn } from "../terminal.ts";
import { TOUR_OPTIONS, tourSetup } from "../tour-setup.ts";

export async function run(args: string[]): Promise<Status> {
  const { count, exact } = countTours(tourSetup(parse({ args, options: TOUR_OPTIONS, allowPositionals: true })));
  await print(String(count));
  if (!exact) warn("The count was cut short: there are at least that many.");
  return exact ? STATUS.right : STATUS.unsettled;
}
