# expect wrong-answer: returns the `k`th smallest number.
from heapq import nsmallest


class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        return nsmallest(k, nums)[-1]
