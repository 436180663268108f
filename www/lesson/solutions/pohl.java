import java.util.*;

class Solution {
  static final int[][] LEAPS = {
    {-2, 1}, {-1, 2}, {1, 2}, {2, 1},
    {2, -1}, {1, -2}, {-1, -2}, {-2, -1}};
  int m, n;
  int[][] board;

  List<int[]> free(int r, int c) {
    List<int[]> found = new ArrayList<>();
    for (int[] leap : LEAPS) {
      int a = r + leap[0], b = c + leap[1];
      if (a >= 0 && a < m && b >= 0 && b < n
          && board[a][b] < 0)
        found.add(new int[] {a, b});
    }
    return found;
  }

  int tie(int[] s) {
    int beyond = 0;
    for (int[] t : free(s[0], s[1]))
      beyond += free(t[0], t[1]).size();
    return beyond;
  }

  boolean visit(int r, int c, int step) {
    board[r][c] = step;
    if (step == m * n - 1) return true; // @found
    List<int[]> onward = free(r, c);
    onward.sort(Comparator.<int[]>comparingInt(
        s -> free(s[0], s[1]).size())
        .thenComparingInt(this::tie));
    for (int[] s : onward)
      if (visit(s[0], s[1], step + 1)) // @move
        return true;
    board[r][c] = -1; // @undo
    return false;
  }

  public int[][] tourOfKnight(
      int m, int n, int r, int c) {
    this.m = m;
    this.n = n;
    board = new int[m][n];
    for (int[] row : board) Arrays.fill(row, -1);
    return visit(r, c, 0) ? board : new int[0][]; // @none
  }
}
