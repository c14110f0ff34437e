# expect wrong-answer: uses Dijkstra's algorithm with a visited set, which drops a dearer route with fewer stops.
from heapq import heappop, heappush


class Solution:
    def findCheapestPrice(self, n: int, flights: list[list[int]], src: int, dst: int, k: int) -> int:
        heap, done = [(0, src, k + 1)], set()
        while heap:
            total, city, left = heappop(heap)
            if city == dst:
                return total
            if city not in done:
                done.add(city)
                for origin, destination, price in flights:
                    if origin == city and left:
                        heappush(heap, (total + price, destination, left - 1))
        return -1
