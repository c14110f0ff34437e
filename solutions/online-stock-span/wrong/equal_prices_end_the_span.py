# expect wrong-answer: stops at a day with the same price.


class StockSpanner:
    def __init__(self) -> None:
        self.falling: list[tuple[int, int]] = []

    def next(self, price: int) -> int:
        span = 1
        while self.falling and self.falling[-1][0] < price:
            span += self.falling.pop()[1]
        self.falling.append((price, span))
        return span
