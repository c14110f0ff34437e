# expect wrong-answer: does not let a job start when another ends.
from bisect import bisect_left


class Solution:
    def jobScheduling(self, startTime: list[int], endTime: list[int], profit: list[int]) -> int:
        jobs = sorted(zip(endTime, startTime, profit))
        ends = [end for end, _, _ in jobs]
        best = [0]
        for _, start, gain in jobs:
            best.append(max(best[-1], best[bisect_left(ends, start)] + gain))
        return best[-1]
