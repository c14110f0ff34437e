# Sweep through the sorted queries, with a min-heap of the intervals that have started.
from heapq import heappop, heappush


class Solution:
    def minInterval(self, intervals: list[list[int]], queries: list[int]) -> list[int]:
        upcoming = sorted(intervals, reverse=True)
        started: list[tuple[int, int]] = []
        answers = {}
        for query in sorted(queries):
            while upcoming and upcoming[-1][0] <= query:
                left, right = upcoming.pop()
                heappush(started, (right - left + 1, right))
            while started and started[0][1] < query:
                heappop(started)
            answers[query] = started[0][0] if started else -1
        return [answers[query] for query in queries]
