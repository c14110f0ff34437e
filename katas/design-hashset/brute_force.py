# Keep one list, and search all of it.


class MyHashSet:
    def __init__(self) -> None:
        self.keys: list[int] = []

    def add(self, key: int) -> None:
        self.keys.append(key)

    def remove(self, key: int) -> None:
        self.keys = [other for other in self.keys if other != key]

    def contains(self, key: int) -> bool:
        return key in self.keys
