SIDE = 50
LEAPS = [(-2, 1), (-1, 2), (1, 2), (2, 1),
         (2, -1), (1, -2), (-1, -2), (-2, -1)]


def distances(pawn, spots):
    ring, moves = [tuple(pawn)], 0
    seen = {ring[0]: 0}  # @source
    while ring:
        moves += 1
        around = {(r + dr, c + dc) for r, c in ring
                  for dr, dc in LEAPS}
        ring = [(r, c) for r, c in around  # @spread
                if 0 <= r < SIDE and 0 <= c < SIDE
                and (r, c) not in seen]
        for square in ring:
            seen[square] = moves  # @reach
    return [seen[r, c] for r, c in spots]


class Solution:
    def maxMoves(self, kx, ky, positions):
        n = len(positions)
        spots = positions + [[kx, ky]]
        dist = [distances(p, spots) for p in positions]
        full = (1 << n) - 1
        memo = [{} for _ in spots]

        def best(at, mask):
            if mask == full:
                return 0  # @done
            if mask in memo[at]:
                return memo[at][mask]  # @hit
            sums = []
            for p in range(n):  # @try
                if not mask >> p & 1:
                    rest = best(p, mask | 1 << p)
                    sums.append(dist[p][at] + rest)
            alice = bin(mask).count("1") % 2 == 0
            pick = max if alice else min
            memo[at][mask] = pick(sums)  # @keep
            return memo[at][mask]

        return best(n, 0)
