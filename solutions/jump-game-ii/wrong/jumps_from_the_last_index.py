# expect wrong-answer: also scans the last index, and counts a jump when a range ends there.


class Solution:
    def jump(self, nums: list[int]) -> int:
        jumps = range_end = farthest = 0
        for index in range(len(nums)):
            farthest = max(farthest, index + nums[index])
            if index == range_end:
                jumps, range_end = jumps + 1, farthest
        return jumps
