# Keep the first place of each balance. The same balance later closes a balanced subarray.


class Solution:
    def findMaxLength(self, nums: list[int]) -> int:
        first_at = {0: 0}
        balance = longest = 0
        for end, bit in enumerate(nums, 1):
            balance += 1 if bit else -1
            longest = max(longest, end - first_at.setdefault(balance, end))
        return longest
