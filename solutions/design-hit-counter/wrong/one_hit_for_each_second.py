# expect wrong-answer: records a second only once, however many hits it has.
from collections import deque


class HitCounter:
    def __init__(self) -> None:
        self.times: deque[int] = deque()

    def hit(self, timestamp: int) -> None:
        if timestamp not in self.times:
            self.times.append(timestamp)

    def getHits(self, timestamp: int) -> int:
        while self.times and self.times[0] <= timestamp - 300:
            self.times.popleft()
        return len(self.times)
