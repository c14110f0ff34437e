# Go through all the links n times, and lower the arrival times. O(n × edges) time.
from math import inf


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        arrival = {node: 0 if node == k else inf for node in range(1, n + 1)}
        for origin, destination, time in times * n:
            arrival[destination] = min(arrival[destination], arrival[origin] + time)
        return -1 if inf in arrival.values() else max(arrival.values())
