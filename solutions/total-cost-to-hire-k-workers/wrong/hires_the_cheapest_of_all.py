# expect wrong-answer: hires the `k` cheapest workers, even those who are out of reach.
from heapq import nsmallest


class Solution:
    def totalCost(self, costs: list[int], k: int, candidates: int) -> int:
        return sum(nsmallest(k, costs))
