# In each round, go through all the routes, and add those that touch a stop that was reached.


class Solution:
    def numBusesToDestination(self, routes: list[list[int]], source: int, target: int) -> int:
        reached = {source}
        for rides in range(len(routes) + 1):
            if target in reached:
                return rides
            reached = reached.union(*(stops for stops in routes if reached.intersection(stops)))
        return -1
