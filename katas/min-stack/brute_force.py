# Search the whole stack for its minimum. O(n) time for that call.


class MinStack:
    def __init__(self) -> None:
        self.items: list[int] = []

    def push(self, val: int) -> None:
        self.items.append(val)

    def pop(self) -> None:
        self.items.pop()

    def top(self) -> int:
        return self.items[-1]

    def getMin(self) -> int:
        return min(self.items)
