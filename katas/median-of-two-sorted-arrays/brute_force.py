# Sort all the numbers. O((m + n) log(m + n)) time.


class Solution:
    def findMedianSortedArrays(self, nums1: list[int], nums2: list[int]) -> float:
        merged = sorted(nums1 + nums2)
        return (merged[(len(merged) - 1) // 2] + merged[len(merged) // 2]) / 2
