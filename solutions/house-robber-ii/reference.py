# Solve a straight street twice: without the first house, and without the last.


class Solution:
    def rob(self, nums: list[int]) -> int:
        def in_a_row(houses: range) -> int:
            without_last = best = 0
            for house in houses:
                without_last, best = best, max(best, without_last + nums[house])
            return best

        return max(nums[0], in_a_row(range(1, len(nums))), in_a_row(range(len(nums) - 1)))
