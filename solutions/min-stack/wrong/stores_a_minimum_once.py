# expect wrong-answer|runtime-error: stores a repeated minimum once, and drops it at the first pop.
from __future__ import annotations


class MinStack:
    def __init__(self) -> None:
        self.items, self.minima = [], []

    def push(self, val: int) -> None:
        self.items.append(val)
        if not self.minima or val < self.minima[-1]:
            self.minima.append(val)

    def pop(self) -> None:
        if self.items.pop() == self.minima[-1]:
            self.minima.pop()

    def top(self) -> int:
        return self.items[-1]

    def getMin(self) -> int:
        return self.minima[-1]
