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
  seen[pawn[0]][pawn[1]] = 0;
  Grid ring = {pawn};
  for (int moves = 1; !ring.empty(); moves++) {
    Grid next;
    for (auto& from : ring)
      for (auto [dr, dc] : LEAPS) {
        int r = from[0] + dr, c = from[1] + dc;
        if (r < 0 || r >= SIDE || c < 0 || c >= SIDE
            || seen[r][c] >= 0) continue;
        seen[r][c] = moves;
        next.push_back({r, c});
      }
    ring = next;
  }
  vector<int> found;
  for (auto& s : spots) found.push_back(seen[s[0]][s[1]]);
  return found;
}

class Solution {
 public:
  int maxMoves(int kx, int ky, Grid& positions) {
    int n = positions.size(), full = (1 << n) - 1;
    Grid spots = positions, dist;
    spots.push_back({kx, ky});
    for (auto& pawn : positions)
      dist.push_back(distances(pawn, spots));

    Grid best(full + 1, vector<int>(n + 1, 0)); // @done
    for (int mask = full - 1; mask >= 0; mask--) {
      bool alice = popcount(unsigned(mask)) % 2 == 0;
      for (int at = 0; at <= n; at++) {
        if (mask > 0 && !(mask >> at & 1)) continue;
        int pick = alice ? 0 : 1000000;
        for (int p = 0; p < n; p++) {
          if (mask >> p & 1) continue;
          int sum = dist[p][at] + best[mask | 1 << p][p];
          pick = alice ? max(pick, sum) : min(pick, sum);
        }
        best[mask][at] = pick; // @fill
      }
    }
    return best[0][n]; // @answer
  }
};
