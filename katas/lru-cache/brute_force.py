# Keep the pairs in a list, in order of use. O(capacity) time for a call.


class LRUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.pairs: list[tuple[int, int]] = []

    def get(self, key: int) -> int:
        value = dict(self.pairs).get(key, -1)
        if value != -1:
            self.put(key, value)
        return value

    def put(self, key: int, value: int) -> None:
        self.pairs = [*(pair for pair in self.pairs if pair[0] != key), (key, value)][-self.capacity :]
