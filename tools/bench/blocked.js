// Boards with blocked squares: how often one is left undecided, and how long a large one takes.
import { findTour } from "knightwork";
import { allSquares, assertTour, seeded } from "../../tests/oracle.js";
import { figure, milliseconds, report } from "./measure.js";

const BOARDS = 20_000;
const DENSITIES = [0.01, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3];

/**
 * Tries random boards whose open squares' colours fit the ends. Otherwise counting the colours would settle most of
 * them at once.
 */
function randomBoard({ below, between, sample }) {
  const [rows, cols] = [between(4, 50), between(4, 50)];
  const [light, dark] = [0, 1].map((colour) =>
    allSquares(rows, cols).filter(([row, col]) => (row + col) % 2 === colour),
  );
  const holes = Math.ceil(dark.length * DENSITIES[below(DENSITIES.length)]);
  const [start, ...lightHoles] = sample(light, 1 + holes + light.length - dark.length);
  const [end, ...darkHoles] = sample(dark, 1 + holes);
  const ends = [{}, { start }, { start, end }, { closed: true }][below(4)];
  return { rows, cols, blocked: [...lightHoles, ...darkHoles], ...ends };
}

/** Holes so sparse that a tour is likely, and so many that nearly every tile has one. */
export function scattered() {
  const side = 2000;
  const holes = 16_000;
  const times = [1, 2, 3, 4, 5].map((seed) => {
    const { below } = seeded(seed);
    const squares = new Map();
    while (squares.size < holes) {
      const [row, col] = [below(side), below(side)];
      if ((row + col) % 2 === squares.size % 2) squares.set(row * side + col, [row, col]);
    }
    const setup = { rows: side, cols: side, blocked: [...squares.values()], seed };
    let answer;
    const ms = milliseconds(() => (answer = findTour(setup)));
    if (answer.status === "found") assertTour(setup, answer.steps);
    return `${answer.reason ?? answer.status} ${figure(ms)} ms`;
  });
  report(`${side}×${side}, ${figure(holes)} blocked`, ...times);
}

export function blocked() {
  const random = seeded(1);
  const counts = { found: 0, exhausted: 0, undecided: 0 };
  let slowest = 0;
  for (let board = 0; board < BOARDS; board++) {
    const setup = randomBoard(random);
    let answer;
    slowest = Math.max(
      slowest,
      milliseconds(() => (answer = findTour(setup))),
    );
    if (answer.status === "found") assertTour(setup, answer.steps);
    const kind = answer.reason ?? answer.status;
    counts[kind] = (counts[kind] ?? 0) + 1;
  }
  const { found, exhausted, undecided } = counts;
  const rate = (boards) => `${undecided} of ${boards} undecided, ${figure((1000 * undecided) / boards)} in 1,000`;
  report("Blocked boards up to 50×50", rate(BOARDS), `slowest ${figure(slowest)} ms`);
  report("  that no short argument settles", rate(found + exhausted + undecided));
  report("  by answer", ...Object.entries(counts).map(([kind, count]) => `${kind} ${count}`));
}
