// Importing this file loads both WebAssembly modules. It also has what the subcommands share in calling them.
import { type PastedText, readPasted } from "#readers";
import { init } from "knightwork";
import type { Rows } from "../../common/marks.ts";
import { reading } from "../../common/words/en/reading.ts";
import { Refusal } from "./status.ts";

await init();

export function ignoreProgress(): void {}

export function read(request: PastedText): Rows {
  const found = readPasted(request, ignoreProgress);
  if (found.kind === "refused") throw new Refusal(reading.error(found.error));
  return found;
}
