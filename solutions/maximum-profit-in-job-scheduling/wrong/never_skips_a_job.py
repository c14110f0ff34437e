# expect wrong-answer: stores the best result that ends with each job, so a later prefix can be worth less.
from bisect import bisect_right


class Solution:
    def jobScheduling(self, startTime: list[int], endTime: list[int], profit: list[int]) -> int:
        jobs = sorted(zip(endTime, startTime, profit))
        ends = [end for end, _, _ in jobs]
        best = [0]
        for _, start, gain in jobs:
            best.append(best[bisect_right(ends, start)] + gain)
        return max(best)
