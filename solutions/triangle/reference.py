# From the bottom up, add to each number the lower of the two best sums below it.


class Solution:
    def minimumTotal(self, triangle: list[list[int]]) -> int:
        lowest = triangle[-1]
        for row in reversed(triangle[:-1]):
            lowest = [number + min(lowest[index], lowest[index + 1]) for index, number in enumerate(row)]
        return lowest[0]
