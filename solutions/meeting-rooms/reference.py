# Sort by start, and compare each meeting with the next.


class Solution:
    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        intervals.sort()
        return all(earlier[1] <= later[0] for earlier, later in zip(intervals, intervals[1:]))
