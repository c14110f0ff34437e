# expect wrong-answer: searches for earlier times only, so it misses a value that was set at that very time.
from bisect import bisect_left
from collections import defaultdict


class TimeMap:
    def __init__(self) -> None:
        self.times: defaultdict[str, list[int]] = defaultdict(list)
        self.values: defaultdict[str, list[str]] = defaultdict(list)

    def set(self, key: str, value: str, timestamp: int) -> None:
        self.times[key].append(timestamp)
        self.values[key].append(value)

    def get(self, key: str, timestamp: int) -> str:
        in_time = bisect_left(self.times[key], timestamp)
        return self.values[key][in_time - 1] if in_time else ""
