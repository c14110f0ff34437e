class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        return 1 if min(m, n) == 1 else self.uniquePaths(m - 1, n) + self.uniquePaths(m, n - 1)
