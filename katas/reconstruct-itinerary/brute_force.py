# Backtracking: try the tickets in dictionary order, until a journey uses them all.
from collections.abc import Iterator


class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        def journeys(airport: str, left: list[list[str]]) -> Iterator[list[str]]:
            if not left:
                yield [airport]
            for index, (origin, destination) in enumerate(left):
                if origin == airport:
                    yield from ([airport, *rest] for rest in journeys(destination, left[:index] + left[index + 1 :]))

        return next(journeys("JFK", sorted(tickets)))
