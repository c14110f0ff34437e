# For each interval, try every earlier one as the last one kept before it. O(n²) time.


class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        intervals.sort()
        kept: list[int] = []
        for start, _ in intervals:
            kept.append(1 + max((most for most, (_, end) in zip(kept, intervals) if end <= start), default=0))
        return len(intervals) - max(kept)
