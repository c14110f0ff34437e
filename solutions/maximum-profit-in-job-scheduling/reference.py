# Sort by end. Either skip a job, or add it to the best result that ends by its start.
from bisect import bisect_right


class Solution:
    def jobScheduling(self, startTime: list[int], endTime: list[int], profit: list[int]) -> int:
        jobs = sorted(zip(endTime, startTime, profit))
        ends = [end for end, _, _ in jobs]
        best = [0]
        for _, start, gain in jobs:
            best.append(max(best[-1], best[bisect_right(ends, start)] + gain))
        return best[-1]
