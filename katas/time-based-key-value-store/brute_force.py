# Keep one list of all the calls, and search it backwards. O(n) time to get.


class TimeMap:
    def __init__(self) -> None:
        self.entries: list[tuple[str, str, int]] = []

    def set(self, key: str, value: str, timestamp: int) -> None:
        self.entries.append((key, value, timestamp))

    def get(self, key: str, timestamp: int) -> str:
        return next((value for own, value, time in reversed(self.entries) if own == key and time <= timestamp), "")
