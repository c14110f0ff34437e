# Follow every path. O(2^(m + n)) time.


class Solution:
    def minPathSum(self, grid: list[list[int]]) -> int:
        rests = [rest for rest in (grid[1:], [row[1:] for row in grid]) if rest and rest[0]]
        return grid[0][0] + min(map(self.minPathSum, rests), default=0)
