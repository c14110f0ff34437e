# Hierholzer's algorithm: follow the smallest ticket, and record an airport when it has none left.
from collections import defaultdict


class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        destinations = defaultdict(list)
        for origin, destination in sorted(tickets, reverse=True):
            destinations[origin].append(destination)
        journey = []

        def visit(airport: str) -> None:
            while destinations[airport]:
                visit(destinations[airport].pop())
            journey.append(airport)

        visit("JFK")
        return journey[::-1]
