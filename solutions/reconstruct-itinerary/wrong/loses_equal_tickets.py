# expect wrong-answer: keeps the tickets in a set, so a second copy of a ticket is lost.
from collections import defaultdict


class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        destinations = defaultdict(list)
        for origin, destination in sorted(set(map(tuple, tickets)), reverse=True):
            destinations[origin].append(destination)
        journey = []

        def visit(airport: str) -> None:
            while destinations[airport]:
                visit(destinations[airport].pop())
            journey.append(airport)

        visit("JFK")
        return journey[::-1]
