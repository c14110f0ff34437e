# Keep only a list, and search it. O(n) time for a call.
import random


class RandomizedSet:
    def __init__(self) -> None:
        self.items: list[int] = []

    def insert(self, val: int) -> bool:
        is_new = val not in self.items
        self.items += [val] if is_new else []
        return is_new

    def remove(self, val: int) -> bool:
        was_there = val in self.items
        self.items = [item for item in self.items if item != val]
        return was_there

    def getRandom(self) -> int:
        return random.choice(self.items)
