# Make all the pairs, and sort them. O(m n log(m n)) time.
from itertools import product


class Solution:
    def kSmallestPairs(self, nums1: list[int], nums2: list[int], k: int) -> list[list[int]]:
        return sorted(map(list, product(nums1, nums2)), key=sum)[:k]
