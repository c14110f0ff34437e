# expect wrong-answer: misses the subarrays that start at index 0.


class Solution:
    def findMaxLength(self, nums: list[int]) -> int:
        first_at = {}
        balance = longest = 0
        for end, bit in enumerate(nums, 1):
            balance += 1 if bit else -1
            longest = max(longest, end - first_at.setdefault(balance, end))
        return longest
