# Keep the k largest numbers so far in a min-heap.
from heapq import heappop, heappush


class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        largest: list[int] = []
        for number in nums:
            heappush(largest, number)
            if len(largest) > k:
                heappop(largest)
        return largest[0]
