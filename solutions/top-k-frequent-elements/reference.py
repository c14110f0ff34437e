# Count the numbers, and bucket sort them by their counts.
from collections import Counter


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        with_count: list[list[int]] = [[] for _ in range(len(nums) + 1)]
        for number, count in Counter(nums).items():
            with_count[count].append(number)
        return [number for bucket in reversed(with_count) for number in bucket][:k]
