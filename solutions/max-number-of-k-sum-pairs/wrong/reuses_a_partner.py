# expect wrong-answer: does not remove a partner once it is used.
from collections import Counter


class Solution:
    def maxOperations(self, nums: list[int], k: int) -> int:
        waiting: Counter[int] = Counter()
        pairs = 0
        for number in nums:
            if waiting[k - number] > 0:
                pairs += 1
            else:
                waiting[number] += 1
        return pairs
