# Keep all the prices, and walk back through them. O(n) time for a call.
from math import inf


class StockSpanner:
    def __init__(self) -> None:
        self.prices = [inf]

    def next(self, price: int) -> int:
        self.prices.append(price)
        return next(days for days, earlier in enumerate(reversed(self.prices)) if earlier > price)
