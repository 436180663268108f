// Styled tours, beside the published figures.
import { findTour } from "knightwork";
import { bends, crossings, pathOf } from "../../tests/oracle.js";
import { figure, race, report } from "./measure.js";
import { warnsdorff } from "./warnsdorff.js";

const SEEDS = 20;
const PUBLISHED = { spiral: "none", straight: "383 turns, at least 376", untangled: "457 crossings" };

const range = (counts) => `${Math.min(...counts)} to ${Math.max(...counts)}`;

function time(label, setup) {
  const [ours, baseline] = race(
    3,
    () => findTour(setup),
    () => warnsdorff(2000),
  );
  report(label, `${figure(ours)} ms`, `${figure(ours / baseline)} Warnsdorff passes of 2000×2000`);
}

export function styles() {
  for (const [style, published] of Object.entries(PUBLISHED)) {
    const setup = { rows: 50, cols: 50, closed: true, style };
    const paths = Array.from({ length: SEEDS }, (_, seed) => pathOf(50, findTour({ ...setup, seed }).steps));
    const counts = [`${range(paths.map(bends))} turns`, `${range(paths.map(crossings))} crossings`];
    report(`${style}, closed 50×50, ${SEEDS} seeds`, ...counts, `published: ${published}`);
    time(`${style}, closed 50×50`, setup);
  }
  time("spiral, closed 1000×1000", { rows: 1000, cols: 1000, closed: true, style: "spiral" });
}
