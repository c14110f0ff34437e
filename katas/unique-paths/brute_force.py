# Follow every path. O(2^(m + n)) time.


class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        return 1 if m == 1 or n == 1 else self.uniquePaths(m - 1, n) + self.uniquePaths(m, n - 1)
