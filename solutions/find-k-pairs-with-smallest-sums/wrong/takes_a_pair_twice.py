# expect wrong-answer: pushes both neighbours of each pair, without checking that one was pushed before.
from heapq import heappop, heappush


class Solution:
    def kSmallestPairs(self, nums1: list[int], nums2: list[int], k: int) -> list[list[int]]:
        heap, pairs = [(nums1[0] + nums2[0], 0, 0)], []
        for _ in range(k):
            _, i, j = heappop(heap)
            pairs.append([nums1[i], nums2[j]])
            for a, b in ((i + 1, j), (i, j + 1)):
                if a < len(nums1) and b < len(nums2):
                    heappush(heap, (nums1[a] + nums2[b], a, b))
        return pairs
