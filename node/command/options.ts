// Reads a subcommand's arguments.
import { type ParseArgsConfig, parseArgs } from "node:util";
import { listed } from "../../common/words/format.ts";
import { BadUsage } from "./status.ts";

export function parse<Config extends ParseArgsConfig>(config: Config): ReturnType<typeof parseArgs<Config>> {
  try {
    return parseArgs(config);
  } catch (error) {
    // Node's advice to put an unknown option after `--` would mislead.
    throw new BadUsage((error as Error).message.replace(/ To specify a positional argument.*/s, ""));
  }
}

export function oneOf<const Choice extends string>(option: string, given: string, choices: Choice[]): Choice {
  const choice = choices.find((it) => it === given);
  if (choice) return choice;
  throw new BadUsage(`--${option} must be ${listed(choices, "or")}, but it is "${given}".`);
}
