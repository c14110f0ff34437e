# expect wrong-answer: drops the zeros, though each one doubles the count.
from collections import Counter


class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        ways = Counter({0: 1})
        for number in filter(None, nums):
            before, ways = ways, Counter()
            for total, count in before.items():
                ways[total + number] += count
                ways[total - number] += count
        return ways[target]
