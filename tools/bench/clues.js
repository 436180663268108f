// Counts, and boards with some steps given.
import { countTours, findTour, listTours } from "knightwork";
import { seeded } from "../../tests/oracle.js";
import { figure, milliseconds, race, report } from "./measure.js";
import { warnsdorff } from "./warnsdorff.js";

const BOARDS = 10;
const GIVEN = { 8: [3, 13, 20], 10: [6, 20, 35], 12: [3, 20, 30, 55], 16: [30, 80] };

export function counts() {
  const [ms, pass] = race(
    3,
    () => countTours({ rows: 6, cols: 6, start: [0, 0] }),
    () => warnsdorff(2000),
  );
  report("Counting 6×6 from a corner", `${figure(ms)} ms`, `${figure(ms / pass)}× a 2000×2000 Warnsdorff pass`);
  const jobs = {
    "Counting 4×200": () => countTours({ rows: 4, cols: 200 }),
    "Counting closed 5×200": () => countTours({ rows: 5, cols: 200, closed: true }),
    "Estimating 8×8": () => countTours({ rows: 8, cols: 8 }),
    "Estimating 12×12": () => countTours({ rows: 12, cols: 12 }),
    "Listing 1,000 tours of 8×8": () => listTours({ rows: 8, cols: 8 }),
    "Listing 1,000 tours of 50×50": () => listTours({ rows: 50, cols: 50 }),
  };
  for (const [name, job] of Object.entries(jobs)) report(name, `${figure(milliseconds(job))} ms`);
}

/** The clues are steps of one tour, so a tour always exists. */
export function clues() {
  const { sample } = seeded(1);
  for (const [side, count] of Object.entries(GIVEN).flatMap(([side, all]) => all.map((it) => [Number(side), it]))) {
    let undecided = 0;
    const times = Array.from({ length: BOARDS }, (_, seed) => {
      const { steps } = findTour({ rows: side, cols: side, seed });
      const all = Array.from(steps, (step, cell) => ({ step, square: [Math.floor(cell / side), cell % side] }));
      const setup = { rows: side, cols: side, clues: sample(all, count) };
      return milliseconds(() => (undecided += findTour(setup).status === "undecided"));
    });
    report(
      `${side}×${side}, ${count} clues`,
      `${undecided} of ${BOARDS} undecided`,
      `slowest ${figure(Math.max(...times))} ms`,
    );
  }
}
