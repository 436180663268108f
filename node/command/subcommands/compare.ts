// Prints from how many starts each rule of thumb finishes a tour, on one board or on a range of them.
import { RULES } from "#limits";
import { type Rule, type Score, drawPlot } from "#solvers";
import { tryEveryStart } from "knightwork";
import { CSV_HEADER, REPORT_SHEET, csvRow, plotOf } from "../../../common/scores.ts";
import { type Size, writeSize } from "../../../common/squares.ts";
import { rules as words } from "../../../common/words/en/rules.ts";
import "../modules.ts";
import { oneOf, parse } from "../options.ts";
import { readMoves } from "../search-options.ts";
import { BadUsage, STATUS, type Status } from "../status.ts";
import { print, write } from "../terminal.ts";
import { readSeed, readSize } from "../tour-setup.ts";

const OPTIONS = {
  rule: { type: "string", multiple: true },
  moves: { type: "string" },
  seed: { type: "string", default: "0" },
  format: { type: "string", default: "table" },
} as const;

/** One board, as in `6x10`, or the square boards of a range of sides, as in `5..30`. */
function readSizes(given: string[]): Size[] {
  const range = /^(\d{1,9}) ?\.\. ?(\d{1,9})$/.exec(given.join(" "));
  if (!range) return [readSize(given)];
  const [first, last] = [Number(range[1]), Number(range[2])];
  if (first > last) throw new BadUsage(`A range must go up, as in 5..30, but it is "${range[0]}".`);
  // The quickest rule refuses a side that is too long now, and not after all those before it.
  tryEveryStart({ rows: last, cols: last, rule: "fixed" });
  return Array.from({ length: last - first + 1 }, (_, index) => ({ rows: first + index, cols: first + index }));
}

const COLUMN_WIDTH = 7;

/** A line of the table, with each cell as wide as its column's title. */
const tableLine = (titles: string[], cells: (string | number)[]): string =>
  cells.map((cell, column) => String(cell).padStart(Math.max(COLUMN_WIDTH, titles[column]!.length))).join("  ");

export async function run(args: string[]): Promise<Status> {
  const { values, positionals } = parse({ args, options: OPTIONS, allowPositionals: true });
  const format = oneOf("format", values.format, ["table", "csv", "svg"]);
  const rules: Rule[] = [...new Set(values.rule?.map((rule) => oneOf("rule", rule, RULES)) ?? RULES)];
  const moves = readMoves(values.moves);
  const seed = readSeed(values.seed);
  const sizes = readSizes(positionals);
  function scoresOn(size: Size): Score[] {
    return rules.map((rule) => {
      const { tours, possible } = tryEveryStart({ ...size, rule, moves, seed });
      return { ...size, rule, tours, possible };
    });
  }

  if (format === "svg") {
    const sides: [number, number] = [sizes[0]!.rows, sizes.at(-1)!.rows];
    await write(drawPlot(plotOf(sizes.flatMap(scoresOn), rules, sides, words, REPORT_SHEET)).svg);
    return STATUS.right;
  }
  const titles = ["board", "possible", ...rules];
  // Each board is printed as soon as it is done, since a large one takes seconds.
  for (const size of sizes) {
    const scores = scoresOn(size);
    if (size === sizes[0]) await print(format === "csv" ? CSV_HEADER : tableLine(titles, titles));
    const cells = [writeSize(size), scores[0]!.possible, ...scores.map(({ tours }) => tours)];
    await print(format === "csv" ? scores.map(csvRow).join("\n") : tableLine(titles, cells));
  }
  return STATUS.right;
}
