#include <algorithm>
#include <bit>
#include <vector>
using namespace std;
using Grid = vector<vector<int>>;

const int SIDE = 50;
const int LEAPS[8][2] = {
  {-2, 1}, {-1, 2}, {1, 2}, {2, 1},
  {2, -1}, {1, -2}, {-1, -2}, {-2, -1}};

vector<int> distances(vector<int> pawn, Grid spots) {
  Grid seen(SIDE, vector<int>(SIDE, -1));
  seen[pawn[0]][pawn[1]] = 0; // @source
  Grid ring = {pawn};
  for (int moves = 1; !ring.empty(); moves++) {
    Grid next;
    for (auto& from : ring) // @spread
      for (auto [dr, dc] : LEAPS) {
        int r = from[0] + dr, c = from[1] + dc;
        if (r < 0 || r >= SIDE || c < 0 || c >= SIDE
            || seen[r][c] >= 0) continue;
        seen[r][c] = moves; // @reach
        next.push_back({r, c});
      }
    ring = next;
  }
  vector<int> found;
  for (auto& s : spots) found.push_back(seen[s[0]][s[1]]);
  return found;
}

class Solution {
  Grid dist, memo;

  int best(int at, unsigned mask) {
    int n = dist.size();
    if (popcount(mask) == n) return 0; // @done
    if (memo[at][mask] >= 0)
      return memo[at][mask]; // @hit
    bool alice = popcount(mask) % 2 == 0;
    int pick = alice ? 0 : 1000000;
    for (int p = 0; p < n; p++) { // @try
      if (mask >> p & 1) continue;
      int sum = dist[p][at] + best(p, mask | 1 << p);
      pick = alice ? max(pick, sum) : min(pick, sum);
    }
    return memo[at][mask] = pick; // @keep
  }

 public:
  int maxMoves(int kx, int ky, Grid& positions) {
    int n = positions.size();
    Grid spots = positions;
    spots.push_back({kx, ky});
    dist.clear();
    for (auto& pawn : positions)
      dist.push_back(distances(pawn, spots));
    memo = Grid(n + 1, vector<int>(1 << n, -1));
    return best(n, 0);
  }
};
