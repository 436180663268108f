import java.util.*;

class Solution {
  static final int SIDE = 50;
  static final int[][] LEAPS = {
    {-2, 1}, {-1, 2}, {1, 2}, {2, 1},
    {2, -1}, {1, -2}, {-1, -2}, {-2, -1}};

  int[] distances(int[] pawn, int[][] spots) {
    int[][] seen = new int[SIDE][SIDE];
    for (int[] row : seen) Arrays.fill(row, -1);
    seen[pawn[0]][pawn[1]] = 0; // @source
    List<int[]> ring = List.of(pawn);
    for (int moves = 1; !ring.isEmpty(); moves++) {
      List<int[]> next = new ArrayList<>();
      for (int[] from : ring) // @spread
        for (int[] leap : LEAPS) {
          int r = from[0] + leap[0];
          int c = from[1] + leap[1];
          if (r < 0 || r >= SIDE || c < 0 || c >= SIDE
              || seen[r][c] >= 0) continue;
          seen[r][c] = moves; // @reach
          next.add(new int[] {r, c});
        }
      ring = next;
    }
    return Arrays.stream(spots)
        .mapToInt(s -> seen[s[0]][s[1]]).toArray();
  }

  int[][] dist;
  Integer[][] memo;

  int best(int at, int mask) {
    int n = dist.length;
    if (mask == (1 << n) - 1) return 0; // @done
    if (memo[at][mask] != null)
      return memo[at][mask]; // @hit
    boolean alice = Integer.bitCount(mask) % 2 == 0;
    int pick = alice ? 0 : Integer.MAX_VALUE;
    for (int p = 0; p < n; p++) { // @try
      if ((mask >> p & 1) == 1) continue;
      int sum = dist[p][at] + best(p, mask | 1 << p);
      if (alice ? sum > pick : sum < pick) pick = sum;
    }
    return memo[at][mask] = pick; // @keep
  }

  public int maxMoves(int kx, int ky, int[][] positions) {
    int n = positions.length;
    int[][] spots = Arrays.copyOf(positions, n + 1);
    spots[n] = new int[] {kx, ky};
    dist = new int[n][];
    for (int p = 0; p < n; p++)
      dist[p] = distances(positions[p], spots);
    memo = new Integer[n + 1][1 << n];
    return best(n, 0);
  }
}
