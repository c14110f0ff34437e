# expect wrong-answer: hires from the right group in a tie, which uncovers other workers.
from collections import deque
from heapq import heappop, heappush


class Solution:
    def totalCost(self, costs: list[int], k: int, candidates: int) -> int:
        middle, total = deque(costs), 0
        left: list[int] = []
        right: list[int] = []
        for _ in range(k):
            while middle and len(left) < candidates:
                heappush(left, middle.popleft())
            while middle and len(right) < candidates:
                heappush(right, middle.pop())
            total += heappop(left if left and (not right or left[0] < right[0]) else right)
        return total
