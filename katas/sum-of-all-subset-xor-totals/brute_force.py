# Try each subset, with and without each number.


class Solution:
    def subsetXORSum(self, nums: list[int]) -> int:
        def total(index: int, so_far: int) -> int:
            if index == len(nums):
                return so_far
            return total(index + 1, so_far) + total(index + 1, so_far ^ nums[index])

        return total(0, 0)
