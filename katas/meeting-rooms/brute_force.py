# Compare every pair of meetings. O(n²) time.
from itertools import combinations


class Solution:
    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        return all(min(one[1], other[1]) <= max(one[0], other[0]) for one, other in combinations(intervals, 2))
