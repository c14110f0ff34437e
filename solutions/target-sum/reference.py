# Count the ways to reach each sum, one number at a time.
from collections import Counter


class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        ways = Counter({0: 1})
        for number in nums:
            before, ways = ways, Counter()
            for total, count in before.items():
                ways[total + number] += count
                ways[total - number] += count
        return ways[target]
