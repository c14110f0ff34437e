# Try each minimum from the highest down, with the k largest numbers so far in a min-heap.
from heapq import heappop, heappush


class Solution:
    def maxScore(self, nums1: list[int], nums2: list[int], k: int) -> int:
        largest: list[int] = []
        total = best = 0
        for minimum, number in sorted(zip(nums2, nums1), reverse=True):
            heappush(largest, number)
            total += number
            if len(largest) > k:
                total -= heappop(largest)
            if len(largest) == k:
                best = max(best, total * minimum)
        return best
