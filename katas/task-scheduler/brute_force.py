# Simulate each unit of time, and do the ready task that has the most copies left.
from collections import Counter


class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        left, ready_at, time = Counter(tasks), Counter(), 0
        while +left:
            for task in [task for task, copies in left.most_common() if copies and ready_at[task] <= time][:1]:
                left[task], ready_at[task] = left[task] - 1, time + n + 1
            time += 1
        return time
