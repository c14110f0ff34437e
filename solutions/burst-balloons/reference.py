# For each range, try each balloon as the last one to burst.


class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        values = [1, *nums, 1]
        best = [[0] * len(values) for _ in values]
        for left in reversed(range(len(values))):
            for right in range(left + 2, len(values)):
                ends = values[left] * values[right]
                best[left][right] = max(
                    best[left][last] + ends * values[last] + best[last][right] for last in range(left + 1, right)
                )
        return best[0][-1]
