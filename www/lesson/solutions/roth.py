LEAPS = [(-2, 1), (-1, 2), (1, 2), (2, 1),
         (2, -1), (1, -2), (-1, -2), (-2, -1)]


class Solution:
    def tourOfKnight(self, m, n, r, c):
        board = [[-1] * n for _ in range(m)]

        def free(r, c):
            near = [(r + a, c + b) for a, b in LEAPS]
            return [(a, b) for a, b in near
                    if 0 <= a < m and 0 <= b < n
                    and board[a][b] < 0]

        def rank(s):
            down = 2 * s[0] - m + 1
            across = 2 * s[1] - n + 1
            return len(free(*s)), -down**2 - across**2

        def visit(r, c, step):
            board[r][c] = step
            if step == m * n - 1:
                return True  # @found
            onward = free(r, c)
            onward.sort(key=rank)
            for a, b in onward:
                if visit(a, b, step + 1):  # @move
                    return True
            board[r][c] = -1  # @undo
            return False

        return board if visit(r, c, 0) else []  # @none
