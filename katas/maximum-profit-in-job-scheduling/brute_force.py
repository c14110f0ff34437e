# Try every job that can come next. O(2^n) time.


class Solution:
    def jobScheduling(self, startTime: list[int], endTime: list[int], profit: list[int]) -> int:
        def best_from(now: int) -> int:
            jobs = zip(startTime, endTime, profit)
            return max((gain + best_from(end) for start, end, gain in jobs if start >= now), default=0)

        return best_from(0)
