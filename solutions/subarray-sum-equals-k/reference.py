# Count the earlier prefix sums that are exactly k less than the current one.
from collections import Counter


class Solution:
    def subarraySum(self, nums: list[int], k: int) -> int:
        earlier = Counter({0: 1})
        total = found = 0
        for number in nums:
            total += number
            found += earlier[total - k]
            earlier[total] += 1
        return found
