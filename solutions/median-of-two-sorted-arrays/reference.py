# Binary search for how many numbers of the lower half come from the shorter array.
from math import inf


class Solution:
    def findMedianSortedArrays(self, nums1: list[int], nums2: list[int]) -> float:
        short, long = sorted((nums1, nums2), key=len)
        half = (len(short) + len(long)) // 2
        low, high = 0, len(short)
        while low < high:
            taken = (low + high) // 2
            if short[taken] < long[half - taken - 1]:
                low = taken + 1
            else:
                high = taken
        i, j = low, half - low
        above = min(short[i : i + 1] + long[j : j + 1])
        if (len(short) + len(long)) % 2 == 1:
            return above
        below = max(short[i - 1] if i else -inf, long[j - 1] if j else -inf)
        return (below + above) / 2
