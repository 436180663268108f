SIDE = 50
LEAPS = [(-2, 1), (-1, 2), (1, 2), (2, 1),
         (2, -1), (1, -2), (-1, -2), (-2, -1)]


def distances(pawn, spots):
    ring, moves = [tuple(pawn)], 0
    seen = {ring[0]: 0}
    while ring:
        moves += 1
        around = {(r + dr, c + dc) for r, c in ring
                  for dr, dc in LEAPS}
        ring = [(r, c) for r, c in around
                if 0 <= r < SIDE and 0 <= c < SIDE
                and (r, c) not in seen]
        for square in ring:
            seen[square] = moves
    return [seen[r, c] for r, c in spots]


class Solution:
    def maxMoves(self, kx, ky, positions):
        n = len(positions)
        spots = positions + [[kx, ky]]
        dist = [distances(p, spots) for p in positions]
        full = (1 << n) - 1

        best = [[0] * (n + 1)  # @done
                for _ in range(full + 1)]
        for mask in range(full - 1, -1, -1):
            taken, left = [], []
            for p in range(n):
                side = taken if mask >> p & 1 else left
                side.append(p)
            pick = min if len(taken) % 2 else max
            for at in taken or [n]:
                best[mask][at] = pick(  # @fill
                    best[mask | 1 << p][p]
                    + dist[p][at] for p in left)
        return best[0][n]  # @answer
