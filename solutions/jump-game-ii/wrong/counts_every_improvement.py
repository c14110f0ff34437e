# expect wrong-answer: counts a jump each time that the farthest index grows.


class Solution:
    def jump(self, nums: list[int]) -> int:
        jumps = farthest = 0
        for index, length in enumerate(nums):
            if farthest < len(nums) - 1 and index + length > farthest:
                jumps, farthest = jumps + 1, index + length
        return jumps
