# Write down every change, and search for the newest.


class MyHashMap:
    def __init__(self) -> None:
        self.changes: list[tuple[int, int]] = []

    def put(self, key: int, value: int) -> None:
        self.changes.append((key, value))

    def get(self, key: int) -> int:
        return next((value for other, value in reversed(self.changes) if other == key), -1)

    def remove(self, key: int) -> None:
        self.put(key, -1)
