# expect wrong-answer: does not free a room at the very time when its meeting ends
from heapq import heappop, heappush


class Solution:
    def mostBooked(self, n: int, meetings: list[list[int]]) -> int:
        free = list(range(n))
        busy: list[tuple[int, int]] = []
        held = [0] * n
        for start, end in sorted(meetings):
            while busy and busy[0][0] < start:
                heappush(free, heappop(busy)[1])
            begins, room = (start, heappop(free)) if free else heappop(busy)
            heappush(busy, (begins + end - start, room))
            held[room] += 1
        return held.index(max(held))
