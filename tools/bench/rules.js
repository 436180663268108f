// Every start of a range of boards, by each rule.
import { tryEveryStart } from "knightwork";
import { figure, milliseconds, race, report } from "./measure.js";
import { warnsdorff } from "./warnsdorff.js";

export function rules() {
  for (const rule of ["warnsdorff", "pohl", "roth"]) {
    function sweep() {
      for (let side = 5; side <= 30; side++) tryEveryStart({ rows: side, cols: side, rule });
    }
    const [ms, pass] = race(3, sweep, () => warnsdorff(2000));
    report(`Sides 5 to 30, ${rule}`, `${figure(ms)} ms`, `one Warnsdorff pass of 2000×2000 ${figure(pass)} ms`);
  }
  const ms = milliseconds(() => tryEveryStart({ rows: 100, cols: 100, rule: "roth" }));
  report("100×100, roth", `${figure(ms)} ms`);
}
