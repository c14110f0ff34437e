# Keep the keys in order of their last use, and search them all for the fewest uses.


class LFUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.entries: dict[int, tuple[int, int]] = {}

    def get(self, key: int) -> int:
        if key not in self.entries:
            return -1
        self.put(key, self.entries[key][1])
        return self.entries[key][1]

    def put(self, key: int, value: int) -> None:
        uses, _ = self.entries.pop(key, (0, 0))
        if len(self.entries) == self.capacity:
            del self.entries[min(self.entries, key=lambda other: self.entries[other][0])]
        self.entries[key] = (uses + 1, value)
