// Prints a grid of clues that has one solution.
import { writePuzzle } from "#readers";
import { type KnightworkError, makePuzzle } from "knightwork";
import { ignoreProgress } from "../modules.ts";
import { parse } from "../options.ts";
import { STATUS, type Status } from "../status.ts";
import { warn, write } from "../terminal.ts";
import { TOUR_OPTIONS, tourSetup } from "../tour-setup.ts";

export async function run(args: string[]): Promise<Status> {
  const setup = tourSetup(parse({ args, options: TOUR_OPTIONS, allowPositionals: true }));
  try {
    await write(writePuzzle({ problem: { ...setup, clues: makePuzzle(setup) }, base: 1 }, ignoreProgress));
    return STATUS.right;
  } catch (error) {
    const { code, message } = error as KnightworkError;
    if (code !== "no-tour" && code !== "undecided") throw error;
    warn(message);
    return code === "no-tour" ? STATUS.wrong : STATUS.unsettled;
  }
}
