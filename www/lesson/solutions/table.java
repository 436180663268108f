import java.util.*;

class Solution {
  static final int SIDE = 50;
  static final int[][] LEAPS = {
    {-2, 1}, {-1, 2}, {1, 2}, {2, 1},
    {2, -1}, {1, -2}, {-1, -2}, {-2, -1}};

  int[] distances(int[] pawn, int[][] spots) {
    int[][] seen = new int[SIDE][SIDE];
    for (int[] row : seen) Arrays.fill(row, -1);
    seen[pawn[0]][pawn[1]] = 0;
    List<int[]> ring = List.of(pawn);
    for (int moves = 1; !ring.isEmpty(); moves++) {
      List<int[]> next = new ArrayList<>();
      for (int[] from : ring)
        for (int[] leap : LEAPS) {
          int r = from[0] + leap[0];
          int c = from[1] + leap[1];
          if (r < 0 || r >= SIDE || c < 0 || c >= SIDE
              || seen[r][c] >= 0) continue;
          seen[r][c] = moves;
          next.add(new int[] {r, c});
        }
      ring = next;
    }
    return Arrays.stream(spots)
        .mapToInt(s -> seen[s[0]][s[1]]).toArray();
  }

  public int maxMoves(int kx, int ky, int[][] positions) {
    int n = positions.length, full = (1 << n) - 1;
    int[][] spots = Arrays.copyOf(positions, n + 1);
    spots[n] = new int[] {kx, ky};
    int[][] dist = new int[n][];
    for (int p = 0; p < n; p++)
      dist[p] = distances(positions[p], spots);

    int[][] best = new int[full + 1][n + 1]; // @done
    for (int mask = full - 1; mask >= 0; mask--) {
      boolean alice = Integer.bitCount(mask) % 2 == 0;
      for (int at = 0; at <= n; at++) {
        if (mask > 0 && (mask >> at & 1) == 0) continue;
        int pick = alice ? 0 : Integer.MAX_VALUE;
        for (int p = 0; p < n; p++) {
          if ((mask >> p & 1) == 1) continue;
          int sum = dist[p][at] + best[mask | 1 << p][p];
          if (alice ? sum > pick : sum < pick) pick = sum;
        }
        best[mask][at] = pick; // @fill
      }
    }
    return best[0][n]; // @answer
  }
}
