# Try every length for the first part.


class Solution:
    def splitArray(self, nums: list[int], k: int) -> int:
        if k == 1:
            return sum(nums)
        return min(max(sum(nums[:end]), self.splitArray(nums[end:], k - 1)) for end in range(1, len(nums) - k + 2))
