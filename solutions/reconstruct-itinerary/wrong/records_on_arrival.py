# expect wrong-answer: writes each airport down when it arrives, so a dead end comes too early.
from collections import defaultdict


class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        destinations = defaultdict(list)
        for origin, destination in sorted(tickets, reverse=True):
            destinations[origin].append(destination)
        journey = []

        def visit(airport: str) -> None:
            journey.append(airport)
            while destinations[airport]:
                visit(destinations[airport].pop())

        visit("JFK")
        return journey
