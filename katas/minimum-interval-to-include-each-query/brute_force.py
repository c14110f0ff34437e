# Look at every interval for every query. O(n q) time.


class Solution:
    def minInterval(self, intervals: list[list[int]], queries: list[int]) -> list[int]:
        return [min((b - a + 1 for a, b in intervals if a <= query <= b), default=-1) for query in queries]
