# Keep the farthest index that can be reached so far.


class Solution:
    def canJump(self, nums: list[int]) -> bool:
        farthest = 0
        for index, jump in enumerate(nums):
            if index > farthest:
                return False
            farthest = max(farthest, index + jump)
        return True
