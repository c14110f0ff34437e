# expect wrong-answer: shrinks a window while its sum is too large, which fails with zeros and negative numbers.


class Solution:
    def subarraySum(self, nums: list[int], k: int) -> int:
        start = total = found = 0
        for end, number in enumerate(nums):
            total += number
            while total > k and start < end:
                total, start = total - nums[start], start + 1
            found += total == k
        return found
