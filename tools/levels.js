// Makes the levels of Play afresh, and prints how hard each is. People's progress and links name a level by its number,
// so a release's list should stay as it is. Run `npm run build` first.
import { readFileSync, writeFileSync } from "node:fs";
import { initSync, makeLevels } from "#solvers";

initSync({ module: readFileSync("pkg/solvers_bg.wasm") });

const made = makeLevels();
for (const puzzle of /** @type {const} */ (["capture", "tour"])) {
  const levels = made[puzzle];
  const lines = levels.map(({ problem }) => `  ${JSON.stringify(problem)}`);
  writeFileSync(`www/puzzles/${puzzle}/levels.json`, `[\n${lines.join(",\n")}\n]\n`);
  console.log(puzzle, levels.map(({ difficulty }) => Math.round(difficulty)).join(" "));
}
