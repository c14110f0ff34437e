# expect wrong-answer: counts subsets with the sum (sum + target) / 2, even when that is no whole number.


class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        goal = (sum(nums) + abs(target)) // 2
        ways = [1] + [0] * goal
        for number in nums:
            for total in range(goal, number - 1, -1):
                ways[total] += ways[total - number]
        return ways[goal]
