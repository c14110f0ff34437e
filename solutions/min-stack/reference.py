# Store each item with the minimum of itself and all the items below it.
from __future__ import annotations


class MinStack:
    def __init__(self) -> None:
        self.items: list[tuple[int, int]] = []

    def push(self, val: int) -> None:
        self.items.append((val, min(val, self.getMin()) if self.items else val))

    def pop(self) -> None:
        self.items.pop()

    def top(self) -> int:
        return self.items[-1][0]

    def getMin(self) -> int:
        return self.items[-1][1]
