# expect wrong-answer: takes all the pairs of the first item before any of the second.


class Solution:
    def kSmallestPairs(self, nums1: list[int], nums2: list[int], k: int) -> list[list[int]]:
        return [[nums1[index // len(nums2)], nums2[index % len(nums2)]] for index in range(k)]
