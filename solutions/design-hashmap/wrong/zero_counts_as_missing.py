# expect wrong-answer: takes the value 0 for no value


BUCKETS = 1009


class MyHashMap:
    def __init__(self) -> None:
        self.buckets: list[list[tuple[int, int]]] = [[] for _ in range(BUCKETS)]

    def put(self, key: int, value: int) -> None:
        self.remove(key)
        self.buckets[key % BUCKETS].append((key, value))

    def get(self, key: int) -> int:
        for other, value in self.buckets[key % BUCKETS]:
            if other == key:
                return value or -1
        return -1

    def remove(self, key: int) -> None:
        bucket = self.buckets[key % BUCKETS]
        bucket[:] = [pair for pair in bucket if pair[0] != key]
