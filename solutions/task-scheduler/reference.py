# The most frequent letters fix a frame. The answer is its length, or the number of tasks if that is more.
from collections import Counter


class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        counts = list(Counter(tasks).values())
        most = max(counts)
        return max(len(tasks), (most - 1) * (n + 1) + counts.count(most))
