// Reads a subcommand's arguments.
import { type ParseArgsConfig, parseArgs } from "node:util";
import { listed } from "../../common/words/format.ts";
import { BadUsage } from "./status.ts";

/** `parseArgs` keeps the last value of an option that is given twice, and drops the first in silence. */
function refuseRepeats(config: ParseArgsConfig): void {
  const options = parseArgs({ ...config, tokens: true }).tokens!.filter((token) => token.kind === "option");
  const names = options
    .filter(({ name, value }) => value !== undefined && !config.options?.[name]?.multiple)
    .map(({ name }) => name);
  const repeated = names.find((name, at) => names.indexOf(name) < at);
  if (repeated) throw new Error(`--${repeated} is given twice.`);
}

export function parse<Config extends ParseArgsConfig>(config: Config): ReturnType<typeof parseArgs<Config>> {
  try {
    refuseRepeats(config);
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
