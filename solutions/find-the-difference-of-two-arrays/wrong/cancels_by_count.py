# expect wrong-answer: subtracts counts, so a value that is in both arrays stays if one has it more often.
from __future__ import annotations

from collections import Counter


class Solution:
    def findDifference(self, nums1: list[int], nums2: list[int]) -> list[list[int]]:
        first, second = Counter(nums1), Counter(nums2)
        return [list(first - second), list(second - first)]
