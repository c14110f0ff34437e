# expect runtime-error: removes a key without asking whether it is there


class MyHashSet:
    def __init__(self) -> None:
        self.buckets: list[list[int]] = [[] for _ in range(1009)]

    def add(self, key: int) -> None:
        if not self.contains(key):
            self.bucket(key).append(key)

    def remove(self, key: int) -> None:
        self.bucket(key).remove(key)

    def contains(self, key: int) -> bool:
        return key in self.bucket(key)

    def bucket(self, key: int) -> list[int]:
        return self.buckets[key % len(self.buckets)]
