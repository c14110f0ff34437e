# expect wrong-answer: adds 1 for each popped day, and loses the days that it covered.


class StockSpanner:
    def __init__(self) -> None:
        self.falling: list[tuple[int, int]] = []

    def next(self, price: int) -> int:
        span = 1
        while self.falling and self.falling[-1][0] <= price:
            self.falling.pop()
            span += 1
        self.falling.append((price, span))
        return span
