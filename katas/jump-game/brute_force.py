# For each index, look for an earlier one that can jump to it. O(n²) time.


class Solution:
    def canJump(self, nums: list[int]) -> bool:
        reached = [0]
        for index in range(1, len(nums)):
            if any(index - start <= nums[start] for start in reached):
                reached.append(index)
        return len(nums) - 1 in reached
