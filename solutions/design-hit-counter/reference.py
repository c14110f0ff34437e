# Keep the times of the hits in a queue, and drop the old ones from the front.
from collections import deque


class HitCounter:
    def __init__(self) -> None:
        self.times: deque[int] = deque()

    def hit(self, timestamp: int) -> None:
        self.times.append(timestamp)

    def getHits(self, timestamp: int) -> int:
        while self.times and self.times[0] <= timestamp - 300:
            self.times.popleft()
        return len(self.times)
