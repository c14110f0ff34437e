# expect wrong-answer: returns the latest arrival, even if some node never gets the signal.
from collections import defaultdict
from heapq import heappop, heappush


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        links = defaultdict(list)
        for origin, destination, time in times:
            links[origin].append((destination, time))
        arrival: dict[int, int] = {}
        heap = [(0, k)]
        while heap:
            now, node = heappop(heap)
            if node in arrival:
                continue
            arrival[node] = now
            for destination, time in links[node]:
                heappush(heap, (now + time, destination))
        return max(arrival.values())
