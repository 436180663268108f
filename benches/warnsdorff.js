import { LEAPS } from "../tests/oracle.js";

/**
 * One pass of Warnsdorff's rule from a corner, without backtracking; returns how many squares it visited.
 * A border spares the bounds checks, and ties go to the square furthest from the centre, which rarely strands it.
 */
export function warnsdorff(side) {
  const width = side + 4;
  const strides = Int32Array.from(LEAPS, ([down, right]) => down * width + right);
  const steps = new Int32Array(width * width);
  for (let row = 2; row < side + 2; row++) steps.fill(-1, row * width + 2, (row + 1) * width - 2);
  const centre = (width - 1) / 2;
  let visited = 0;
  for (let cell = 2 * width + 2; cell >= 0;) {
    steps[cell] = visited++;
    let best = -1;
    let bestScore = Infinity;
    for (let leap = 0; leap < 8; leap++) {
      const next = cell + strides[leap];
      if (steps[next] >= 0) continue;
      let exits = 0;
      for (let onward = 0; onward < 8; onward++) if (steps[next + strides[onward]] < 0) exits++;
      const down = Math.floor(next / width) - centre;
      const right = (next % width) - centre;
      const score = exits * width * width - down * down - right * right;
      if (score >= bestScore) continue;
      best = next;
      bestScore = score;
    }
    cell = best;
  }
  return visited;
}
