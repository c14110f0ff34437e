# Test the stretch between each two neighbouring times against all the work. O(n²) time.
from __future__ import annotations

from itertools import chain


class Solution:
    def employeeFreeTime(self, schedule: list[list[Interval]]) -> list[Interval]:
        busy = list(chain(*schedule))
        times = sorted({time for work in busy for time in (work.start, work.end)})
        stretches = zip(times, times[1:])
        return [Interval(a, b) for a, b in stretches if not any(work.start <= a < work.end for work in busy)]
