# Count the numbers that wait for a partner, and pair each new number with one of them.
from collections import Counter


class Solution:
    def maxOperations(self, nums: list[int], k: int) -> int:
        waiting: Counter[int] = Counter()
        pairs = 0
        for number in nums:
            if waiting[k - number] > 0:
                waiting[k - number] -= 1
                pairs += 1
            else:
                waiting[number] += 1
        return pairs
