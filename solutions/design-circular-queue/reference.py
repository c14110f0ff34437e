# A ring buffer: an array, the index of the front, and the number of items.


class MyCircularQueue:
    def __init__(self, k: int) -> None:
        self.items = [0] * k
        self.front = self.size = 0

    def enQueue(self, value: int) -> bool:
        if self.isFull():
            return False
        self.items[self.index(self.size)] = value
        self.size += 1
        return True

    def deQueue(self) -> bool:
        if self.isEmpty():
            return False
        self.front = self.index(1)
        self.size -= 1
        return True

    def Front(self) -> int:
        return -1 if self.isEmpty() else self.items[self.front]

    def Rear(self) -> int:
        return -1 if self.isEmpty() else self.items[self.index(self.size - 1)]

    def isEmpty(self) -> bool:
        return self.size == 0

    def isFull(self) -> bool:
        return self.size == len(self.items)

    def index(self, offset: int) -> int:
        return (self.front + offset) % len(self.items)
