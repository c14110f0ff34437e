# Merge the sorted rows of pairs with a min-heap, and stop after k.
from heapq import heappop, heappush


class Solution:
    def kSmallestPairs(self, nums1: list[int], nums2: list[int], k: int) -> list[list[int]]:
        heap = [(number + nums2[0], number, 0) for number in nums1[:k]]
        pairs = []
        for _ in range(k):
            _, number, index = heappop(heap)
            pairs.append([number, nums2[index]])
            if index + 1 < len(nums2):
                heappush(heap, (number + nums2[index + 1], number, index + 1))
        return pairs
