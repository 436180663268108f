const SIDE = 50;
const LEAPS = [[-2, 1], [-1, 2], [1, 2], [2, 1],
  [2, -1], [1, -2], [-1, -2], [-2, -1]];

function distances(pawn, spots) {
  const seen = Array.from({ length: SIDE },
    () => Array(SIDE).fill(-1));
  seen[pawn[0]][pawn[1]] = 0; // @source
  let ring = [pawn];
  for (let moves = 1; ring.length > 0; moves++) {
    const next = [];
    for (const [row, col] of ring) // @spread
      for (const [dr, dc] of LEAPS) {
        const r = row + dr, c = col + dc;
        if (seen[r]?.[c] !== -1) continue;
        seen[r][c] = moves; // @reach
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
  const memo = spots.map(() => Array(full).fill(-1));

  function best(at, mask) {
    if (mask === full) return 0; // @done
    if (memo[at][mask] >= 0)
      return memo[at][mask]; // @hit
    const sums = [];
    for (let p = 0; p < n; p++) // @try
      if (!((mask >> p) & 1))
        sums.push(dist[p][at] + best(p, mask | (1 << p)));
    const alice = (n - sums.length) % 2 === 0;
    const pick = alice ? Math.max : Math.min;
    memo[at][mask] = pick(...sums); // @keep
    return memo[at][mask];
  }

  return best(n, 0);
}
