# expect wrong-answer|runtime-error: moves the last item into the gap, but keeps its old place in the map.
from __future__ import annotations

import random


class RandomizedSet:
    def __init__(self) -> None:
        self.items, self.places = [], {}

    def insert(self, val: int) -> bool:
        if val in self.places:
            return False
        self.places[val] = len(self.items)
        self.items.append(val)
        return True

    def remove(self, val: int) -> bool:
        if val not in self.places:
            return False
        self.items[self.places.pop(val)] = self.items[-1]
        self.items.pop()
        return True

    def getRandom(self) -> int:
        return random.choice(self.items)
