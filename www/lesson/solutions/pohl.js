const LEAPS = [[-2, 1], [-1, 2], [1, 2], [2, 1],
  [2, -1], [1, -2], [-1, -2], [-2, -1]];

function tourOfKnight(m, n, row, col) {
  const board = Array.from({ length: m },
    () => Array(n).fill(-1));

  const free = ([r, c]) => LEAPS
    .map(([a, b]) => [r + a, c + b])
    .filter(([a, b]) => board[a]?.[b] === -1);

  const tie = (s) => free(s)
    .reduce((sum, t) => sum + free(t).length, 0);

  function visit(r, c, step) {
    board[r][c] = step;
    if (step === m * n - 1) return true; // @found
    const onward = free([r, c]);
    onward.sort((s, t) =>
      free(s).length - free(t).length
      || tie(s) - tie(t));
    for (const [a, b] of onward)
      if (visit(a, b, step + 1)) return true; // @move
    board[r][c] = -1; // @undo
    return false;
  }

  return visit(row, col, 0) ? board : []; // @none
}
