# expect wrong-answer: looks only at the end of the interval before, though an earlier one may end later.
from __future__ import annotations


class Solution:
    def employeeFreeTime(self, schedule: list[list[Interval]]) -> list[Interval]:
        busy = sorted((work.start, work.end) for employee in schedule for work in employee)
        return [Interval(end, start) for (_, end), (start, _) in zip(busy, busy[1:]) if start > end]
