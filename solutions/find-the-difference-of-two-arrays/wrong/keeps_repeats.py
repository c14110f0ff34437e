# expect wrong-answer: lists a value as often as it appears.
from __future__ import annotations


class Solution:
    def findDifference(self, nums1: list[int], nums2: list[int]) -> list[list[int]]:
        first, second = set(nums1), set(nums2)
        return [[num for num in nums1 if num not in second], [num for num in nums2 if num not in first]]
