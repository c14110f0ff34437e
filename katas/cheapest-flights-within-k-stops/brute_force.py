# Try every route of at most k + 1 flights.


class Solution:
    def findCheapestPrice(self, n: int, flights: list[list[int]], src: int, dst: int, k: int) -> int:
        def totals(city: int, left: int) -> list[int]:
            if city == dst:
                return [0]
            return [price + rest for a, b, price in flights if a == city and left for rest in totals(b, left - 1)]

        return min(totals(src, k + 1), default=-1)
