#include <algorithm>
#include <vector>
using namespace std;
using Grid = vector<vector<int>>;

const int LEAPS[8][2] = {
  {-2, 1}, {-1, 2}, {1, 2}, {2, 1},
  {2, -1}, {1, -2}, {-1, -2}, {-2, -1}};

class Solution {
  Grid board;

  vector<pair<int, int>> free(int r, int c) {
    int m = board.size(), n = board[0].size();
    vector<pair<int, int>> found;
    for (auto [dr, dc] : LEAPS) {
      int a = r + dr, b = c + dc;
      if (a >= 0 && a < m && b >= 0 && b < n
          && board[a][b] < 0)
        found.push_back({a, b});
    }
    return found;
  }

  int tie(int r, int c) {
    int m = board.size(), n = board[0].size();
    int down = 2 * r - m + 1, across = 2 * c - n + 1;
    return -down * down - across * across;
  }

  bool visit(int r, int c, int step) {
    board[r][c] = step;
    int area = board.size() * board[0].size();
    if (step == area - 1) return true; // @found
    auto onward = free(r, c);
    ranges::stable_sort(onward, {}, [&](auto s) {
      auto [a, b] = s;
      return pair(free(a, b).size(), tie(a, b));
    });
    for (auto [a, b] : onward)
      if (visit(a, b, step + 1)) return true; // @move
    board[r][c] = -1; // @undo
    return false;
  }

 public:
  Grid tourOfKnight(int m, int n, int r, int c) {
    board = Grid(m, vector<int>(n, -1));
    return visit(r, c, 0) ? board : Grid(); // @none
  }
};
