# expect wrong-answer: uses a plain queue, so a node keeps the time of the route with the fewest links.
from collections import defaultdict


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        links = defaultdict(list)
        for origin, destination, time in times:
            links[origin].append((destination, time))
        arrival: dict[int, int] = {}
        heap = [(0, k)]
        while heap:
            now, node = heap.pop(0)
            if node in arrival:
                continue
            arrival[node] = now
            for destination, time in links[node]:
                heap.append((now + time, destination))
        return max(arrival.values()) if len(arrival) == n else -1
