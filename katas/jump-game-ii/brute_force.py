# For each index, try every earlier one as the start of the last jump. O(n²) time.


class Solution:
    def jump(self, nums: list[int]) -> int:
        fewest = [0]
        for end in range(1, len(nums)):
            fewest.append(1 + min(fewest[start] for start in range(end) if start + nums[start] >= end))
        return fewest[-1]
