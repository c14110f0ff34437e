# Search both groups for each hire. O(k n) time.


class Solution:
    def totalCost(self, costs: list[int], k: int, candidates: int) -> int:
        total = 0
        for _ in range(k):
            visible = (index for index in range(len(costs)) if min(index, len(costs) - 1 - index) < candidates)
            total += costs.pop(min(visible, key=costs.__getitem__))
        return total
