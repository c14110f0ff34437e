# Keep all the hits, and count the recent ones. O(n) time for a call.


class HitCounter:
    def __init__(self) -> None:
        self.times: list[int] = []

    def hit(self, timestamp: int) -> None:
        self.times.append(timestamp)

    def getHits(self, timestamp: int) -> int:
        return sum(timestamp - time < 300 for time in self.times)
