# For each number, try every earlier number as the one before it. O(n²) time.


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        lengths: list[int] = []
        for number in nums:
            lengths.append(1 + max((length for length, last in zip(lengths, nums) if last < number), default=0))
        return max(lengths)
