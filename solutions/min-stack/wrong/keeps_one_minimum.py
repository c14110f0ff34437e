# expect wrong-answer: keeps one minimum, which stays after its item is popped.
from __future__ import annotations


class MinStack:
    def __init__(self) -> None:
        self.items, self.least = [], float("inf")

    def push(self, val: int) -> None:
        self.items.append(val)
        self.least = min(self.least, val)

    def pop(self) -> None:
        self.items.pop()

    def top(self) -> int:
        return self.items[-1]

    def getMin(self) -> int:
        return self.least
