// Picks the subcommand, and turns its outcome into an exit status.
import { inspect } from "node:util";
import { version } from "../../package.json";
import { HELP } from "./help.ts";
import { BadUsage, STATUS, type Status, isRefusal } from "./status.ts";
import { print, warn } from "./terminal.ts";

type Command = () => Promise<{ run(args: string[]): Promise<Status> }>;

// Each subcommand is loaded when it is asked for, so that serving the page loads no solver.
const serve: Command = () => import("./subcommands/serve.ts");
const COMMANDS = new Map<string, Command>([
  ["solve", () => import("./subcommands/solve.ts")],
  ["check", () => import("./subcommands/check.ts")],
  ["tour", () => import("./subcommands/tour.ts")],
  ["count", () => import("./subcommands/count.ts")],
  ["puzzle", () => import("./subcommands/puzzle.ts")],
  ["compare", () => import("./subcommands/compare.ts")],
  ["forecast", () => import("./subcommands/forecast.ts")],
  ["test", () => import("./subcommands/test.ts")],
]);

async function main(args: string[]): Promise<Status> {
  const own = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  const wantsHelp = own.includes("--help") || own.includes("-h");
  if (wantsHelp || own.includes("--version") || own.includes("-v")) {
    await print(wantsHelp ? HELP : version);
    return STATUS.right;
  }
  const [name, ...rest] = args;
  if (name === undefined || name.startsWith("-")) return (await serve()).run(args);
  const command = COMMANDS.get(name);
  if (!command) throw new BadUsage(`There is no command "${name}". There are ${[...COMMANDS.keys()].join(", ")}.`);
  return (await command()).run(rest);
}

// On an uncaught error Node would exit with status 1, which here means that an answer is wrong.
process.on("uncaughtException", (error) => {
  warn(`Knightwork crashed, which is a bug in it. The cause:\n${inspect(error)}`);
  process.exit(STATUS.unsettled);
});

process.exitCode = await main(process.argv.slice(2)).catch((error: unknown) => {
  if (!isRefusal(error)) throw error;
  warn(error instanceof BadUsage ? `${error.message}\nSee: knightwork --help` : error.message);
  return STATUS.unsettled;
});
