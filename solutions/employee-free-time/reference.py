# Sort all intervals by their start. One that starts after the latest end so far follows a gap.
from __future__ import annotations


class Solution:
    def employeeFreeTime(self, schedule: list[list[Interval]]) -> list[Interval]:
        busy = sorted((work.start, work.end) for employee in schedule for work in employee)
        free, latest = [], busy[0][1]
        for start, end in busy:
            if start > latest:
                free.append(Interval(latest, start))
            latest = max(latest, end)
        return free
