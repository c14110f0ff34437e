# Sweep through time, and count the meetings in progress.


class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        changes = [(start, 1) for start, _ in intervals] + [(end, -1) for _, end in intervals]
        in_use = most = 0
        for _, change in sorted(changes):
            in_use += change
            most = max(most, in_use)
        return most
