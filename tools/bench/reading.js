// Texts at the size limit, each read once in a process of its own, since WebAssembly memory never shrinks.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { checkTours, init, readCaptureCases, tourOfKnight } from "knightwork";
import { figure, milliseconds, report } from "./measure.js";

const BYTES = 16_000_000;
const repeated = (piece, start = "") => start + piece.repeat(Math.floor(BYTES / piece.length));
const board = () => tourOfKnight(1400, 1400, 0, 0);
const pawns = JSON.stringify(Array.from({ length: 15 }, (_, pawn) => [30 + pawn, 20 + pawn]));

const TEXTS = {
  "a 1400×1400 tour as lines": [checkTours, () => board().reduce((text, row) => `${text}${row.join(" ")}\n`, "")],
  "the same as JSON": [checkTours, () => JSON.stringify(board())],
  "the same, and its path as pairs": [(text) => checkTours(text)[0].path, () => JSON.stringify(board())],
  "100,000 small tours": [checkTours, () => "0 3 6 9\n11 8 1 4\n2 5 10 7\n\n".repeat(100_000)],
  "a tour and 2 million leftovers": [checkTours, () => `0 3 6 9\n11 8 1 4\n2 5 10 7\n${"a: 1\n".repeat(2e6)}`],
  "a table of 2 million moves": [checkTours, () => repeated("123,456\n", "row,col\n")],
  "a table of 100,000 cases": [readCaptureCases, () => `kx,ky,positions\n${`1,1,"${pawns}"\n`.repeat(100_000)}`],
  ...Object.fromEntries(
    ["0\n", "1 2\n", "[2]", "a1", "a=a.", "a:", "m=3 ", "start=(1,2) ", "a b 3\nxy\n", "<tr><td>1"].flatMap((piece) => [
      [`tours in ${JSON.stringify(piece)}`, [checkTours, () => repeated(piece)]],
      [`cases in ${JSON.stringify(piece)}`, [readCaptureCases, () => repeated(piece)]],
    ]),
  ),
};

export function reading() {
  for (const name of Object.keys(TEXTS)) {
    const { ms, split, peak } = JSON.parse(execFileSync(process.execPath, [fileURLToPath(import.meta.url), name]));
    report(name, `${figure(ms)} ms`, `${figure(ms / split)}× a split into words`, `${figure(peak / 1024)} MB`);
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  await init();
  const [read, write] = TEXTS[process.argv[2]];
  const text = write();
  const ms = milliseconds(() => {
    try {
      read(text);
    } catch (error) {
      // A refusal is a reading too.
      if (!error.code) throw error;
    }
  });
  const peak = process.resourceUsage().maxRSS;
  console.log(JSON.stringify({ ms, peak, split: milliseconds(() => text.split(/\W+/)) }));
}
