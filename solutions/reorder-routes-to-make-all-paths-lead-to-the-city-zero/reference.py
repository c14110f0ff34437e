# Search outwards from city 0, and count the roads that point outwards.


class Solution:
    def minReorder(self, n: int, connections: list[list[int]]) -> int:
        roads: list[list[tuple[int, int]]] = [[] for _ in range(n)]
        for start, end in connections:
            roads[start].append((end, 1))
            roads[end].append((start, 0))
        turned, waiting = 0, [(0, 0)]
        while waiting:
            city, parent = waiting.pop()
            for other, cost in roads[city]:
                if other != parent:
                    turned += cost
                    waiting.append((other, city))
        return turned
