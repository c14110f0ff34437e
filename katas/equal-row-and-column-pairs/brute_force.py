# Compare every row with every column. O(n³) time.


class Solution:
    def equalPairs(self, grid: list[list[int]]) -> int:
        indices = range(len(grid))
        return sum(all(grid[r][i] == grid[i][c] for i in indices) for r in indices for c in indices)
