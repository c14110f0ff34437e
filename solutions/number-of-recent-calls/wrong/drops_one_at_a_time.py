# expect wrong-answer: drops at most one old request in each call.
from __future__ import annotations

from collections import deque


class RecentCounter:
    def __init__(self) -> None:
        self.times = deque()

    def ping(self, t: int) -> int:
        self.times.append(t)
        if self.times[0] < t - 3000:
            self.times.popleft()
        return len(self.times)
