# expect wrong-answer: multiplies by the balloon's original neighbours, though those are gone when it bursts last.


class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        values = [1, *nums, 1]
        best = [[0] * len(values) for _ in values]
        for left in reversed(range(len(values))):
            for right in range(left + 2, len(values)):
                ends = values[left] * values[right]
                best[left][right] = max(
                    best[left][last] + values[last - 1] * values[last] * values[last + 1] + best[last][right]
                    for last in range(left + 1, right)
                )
        return best[0][-1]
