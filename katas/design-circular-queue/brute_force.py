# A list, whose items all move when the front one leaves.


class MyCircularQueue:
    def __init__(self, k: int) -> None:
        self.room = k
        self.items: list[int] = []

    def enQueue(self, value: int) -> bool:
        had_room = not self.isFull()
        self.items = [*self.items, value][: self.room]
        return had_room

    def deQueue(self) -> bool:
        had_items = not self.isEmpty()
        self.items = self.items[1:]
        return had_items

    def Front(self) -> int:
        return self.items[0] if self.items else -1

    def Rear(self) -> int:
        return self.items[-1] if self.items else -1

    def isEmpty(self) -> bool:
        return not self.items

    def isFull(self) -> bool:
        return len(self.items) == self.room
