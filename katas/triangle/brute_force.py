# Follow every path. O(n × 2^n) time.
from itertools import accumulate, product


class Solution:
    def minimumTotal(self, triangle: list[list[int]]) -> int:
        paths = (accumulate(steps, initial=0) for steps in product((0, 1), repeat=len(triangle) - 1))
        return min(sum(row[index] for row, index in zip(triangle, path)) for path in paths)
