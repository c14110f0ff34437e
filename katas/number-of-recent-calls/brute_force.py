# Keep all the times, and count the recent ones. O(n) time for a call.


class RecentCounter:
    def __init__(self) -> None:
        self.times: list[int] = []

    def ping(self, t: int) -> int:
        self.times.append(t)
        return sum(t - time <= 3000 for time in self.times)
