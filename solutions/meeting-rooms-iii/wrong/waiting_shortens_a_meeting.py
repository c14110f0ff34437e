# expect wrong-answer: lets a late meeting end as planned
from heapq import heappop, heappush


class Solution:
    def mostBooked(self, n: int, meetings: list[list[int]]) -> int:
        free = list(range(n))
        busy: list[tuple[int, int]] = []
        held = [0] * n
        for start, end in sorted(meetings):
            while busy and busy[0][0] <= start:
                heappush(free, heappop(busy)[1])
            begins, room = (start, heappop(free)) if free else heappop(busy)
            heappush(busy, (max(begins, end), room))
            held[room] += 1
        return held.index(max(held))
