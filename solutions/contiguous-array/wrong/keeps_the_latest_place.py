# expect wrong-answer: overwrites the place of a balance, so it measures from the latest and not the first.


class Solution:
    def findMaxLength(self, nums: list[int]) -> int:
        first_at = {0: 0}
        balance = longest = 0
        for end, bit in enumerate(nums, 1):
            balance += 1 if bit else -1
            longest = max(longest, end - first_at.get(balance, end))
            first_at[balance] = end
        return longest
