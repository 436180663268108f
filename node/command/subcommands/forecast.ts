// Prints what a backtracking search would do, without running it.
import { type SearchRule, forecastSearch } from "knightwork";
import { lab } from "../../../common/words/en/lab.ts";
import "../modules.ts";
import { oneOf, parse } from "../options.ts";
import { readMoves } from "../search-options.ts";
import { BadUsage, STATUS, type Status } from "../status.ts";
import { print } from "../terminal.ts";
import { readSize, readSquare } from "../tour-setup.ts";

const OPTIONS = {
  start: { type: "string" },
  rule: { type: "string", default: "fixed" },
  moves: { type: "string" },
  json: { type: "boolean" },
} as const;

const SEARCH_RULES: SearchRule[] = ["fixed", "static", "warnsdorff", "pohl", "roth"];

export async function run(args: string[]): Promise<Status> {
  const { values, positionals } = parse({ args, options: OPTIONS, allowPositionals: true });
  const size = readSize(positionals);
  if (values.start === undefined) throw new BadUsage("Give the search's first square, as in --start 0,0.");
  const start = readSquare("start", values.start);
  const rule = oneOf("rule", values.rule, SEARCH_RULES);
  const forecast = forecastSearch({ ...size, start, rule, moves: readMoves(values.moves) });
  const { steps, firstWrongStep } = forecast;
  if (values.json) {
    await print(JSON.stringify({ ...forecast, steps: steps && [...steps] }));
  } else {
    await print(`${lab.placements(forecast)}, which is ${lab.time(forecast)}.`);
    if (!steps) await print("There is no tour from this start, so the search tries every walk.");
    else if (firstWrongStep === undefined) await print("It finds a tour without stepping back.");
    else await print(`It finds a tour. The first step that it has to take back is step ${firstWrongStep}.`);
  }
  return steps ? STATUS.right : STATUS.wrong;
}
