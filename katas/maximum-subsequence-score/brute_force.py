# Try every choice of k indices.
from itertools import combinations


class Solution:
    def maxScore(self, nums1: list[int], nums2: list[int], k: int) -> int:
        choices = combinations(range(len(nums1)), k)
        return max(sum(nums1[i] for i in chosen) * min(nums2[i] for i in chosen) for chosen in choices)
