const SIDE = 50;
const LEAPS = [[-2, 1], [-1, 2], [1, 2], [2, 1],
  [2, -1], [1, -2], [-1, -2], [-2, -1]];

function distances(pawn, spots) {
  const seen = Array.from({ length: SIDE },
    () => Array(SIDE).fill(-1));
  seen[pawn[0]][pawn[1]] = 0;
  let ring = [pawn];
  for (let moves = 1; ring.length > 0; moves++) {
    const next = [];
    for (const [row, col] of ring)
      for (const [dr, dc] of LEAPS) {
        const r = row + dr, c = col + dc;
        if (seen[r]?.[c] !== -1) continue;
        seen[r][c] = moves;
        next.push([r, c]);
      }
    ring = next;
  }
  return spots.map(([r, c]) => seen[r][c]);
}

function maxMoves(kx, ky, positions) {
  const n = positions.length, full = (1 << n) - 1;
  const spots = [...positions, [kx, ky]];
  const dist = positions.map((p) => distances(p, spots));
  const all = [...positions.keys()];

  const best = Array.from({ length: full + 1 },
    () => Array(n + 1).fill(0)); // @done
  for (let mask = full - 1; mask >= 0; mask--) {
    const taken = all.filter((p) => (mask >> p) & 1);
    const left = all.filter((p) => !taken.includes(p));
    const pick = taken.length % 2 ? Math.min : Math.max;
    for (const at of mask ? taken : [n]) {
      const sums = left.map((p) =>
        dist[p][at] + best[mask | (1 << p)][p]);
      best[mask][at] = pick(...sums); // @fill
    }
  }
  return best[0][n]; // @answer
}
