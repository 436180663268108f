import { LEAPS } from "../../tests/oracle.js";

/**
 * One pass of Warnsdorff's rule from a corner, without backtracking; returns how many squares it visited.
 * A border spares the bounds checks, and ties go to the square furthest from the centre, which rarely strands it.
 */
export function warnsdorff(side) {
  const width = side + 4;
  const strides = Int32Array.from(LEAPS, ([down, right]) => down * width + right);
  const steps = new Int32Array(width * width);
  const free = new Uint8Array(width * width);
  for (let row = 2; row < side + 2; row++) free.fill(1, row * width + 2, (row + 1) * width - 2);
  const remoteness = (cell) => (2 * ((cell / width) | 0) - width + 1) ** 2 + (2 * (cell % width) - width + 1) ** 2;
  let visited = 0;
  for (let cell = 2 * width + 2; cell >= 0;) {
    steps[cell] = visited++;
    free[cell] = 0;
    let best = -1;
    let fewest = 9;
    for (let leap = 0; leap < 8; leap++) {
      const next = cell + strides[leap];
      if (!free[next]) continue;
      let exits = 0;
      for (let onward = 0; onward < 8; onward++) exits += free[next + strides[onward]];
      if (exits > fewest || (exits === fewest && remoteness(next) <= remoteness(best))) continue;
      best = next;
      fewest = exits;
    }
    cell = best;
  }
  return visited;
}
