# expect wrong-answer: takes a bus even when it is at the target already.
from collections import defaultdict, deque


class Solution:
    def numBusesToDestination(self, routes: list[list[int]], source: int, target: int) -> int:
        buses_at = defaultdict(list)
        for bus, stops in enumerate(routes):
            for stop in stops:
                buses_at[stop].append(bus)
        rides, queue, used = {source: 0}, deque([source]), set()
        while queue:
            stop = queue.popleft()
            for bus in buses_at[stop]:
                if bus not in used:
                    used.add(bus)
                    for other in routes[bus]:
                        if other not in rides:
                            rides[other] = rides[stop] + 1
                            queue.append(other)
        return (1 if buses_at[source] else -1) if source == target else rides.get(target, -1)
