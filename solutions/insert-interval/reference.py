# Keep the intervals that lie wholly before or after the new one, and merge the rest into it.


class Solution:
    def insert(self, intervals: list[list[int]], newInterval: list[int]) -> list[list[int]]:
        start, end = newInterval
        before, after = [], []
        for old in intervals:
            if old[1] < start:
                before.append(old)
            elif old[0] > end:
                after.append(old)
            else:
                start, end = min(start, old[0]), max(end, old[1])
        return [*before, [start, end], *after]
