// Forecasts of searches in a fixed order.
import { forecastSearch } from "knightwork";
import { figure, race, report } from "./measure.js";
import { warnsdorff } from "./warnsdorff.js";

const moves = "2,1 1,2 -1,2 -2,1 -2,-1 -1,-2 1,-2 2,-1".split(" ").map((leap) => leap.split(",").map(Number));

export function forecasts() {
  const [all, large, baseline] = race(
    3,
    () => Array.from({ length: 64 }, (_, at) => forecastSearch({ rows: 8, cols: 8, start: [at >> 3, at & 7], moves })),
    () => forecastSearch({ rows: 12, cols: 12, start: [0, 1], moves }),
    () => warnsdorff(2000),
  );
  for (const [label, ms] of Object.entries({ "All 64 forecasts of 8×8": all, "One forecast of 12×12": large }))
    report(label, `${figure(ms)} ms`, `${figure(ms / baseline)} Warnsdorff passes of 2000×2000`);
}
