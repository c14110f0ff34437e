# Breadth-first search by ranges: count a jump each time that the current range ends.


class Solution:
    def jump(self, nums: list[int]) -> int:
        jumps = range_end = farthest = 0
        for index in range(len(nums) - 1):
            farthest = max(farthest, index + nums[index])
            if index == range_end:
                jumps, range_end = jumps + 1, farthest
        return jumps
