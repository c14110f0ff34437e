# Keep one list, and count its values for each pop. O(n²) time to pop.


class FreqStack:
    def __init__(self) -> None:
        self.newest_first: list[int] = []

    def push(self, val: int) -> None:
        self.newest_first.insert(0, val)

    def pop(self) -> int:
        val = max(self.newest_first, key=self.newest_first.count)
        self.newest_first.remove(val)
        return val
