# expect wrong-answer: drops a request that is exactly 3000 ms old.
from __future__ import annotations

from collections import deque


class RecentCounter:
    def __init__(self) -> None:
        self.times = deque()

    def ping(self, t: int) -> int:
        self.times.append(t)
        while self.times[0] <= t - 3000:
            self.times.popleft()
        return len(self.times)
