# Try every way to cut the packages into days.
from itertools import combinations


class Solution:
    def shipWithinDays(self, weights: list[int], days: int) -> int:
        ways = ((0, *cuts, len(weights)) for cuts in combinations(range(1, len(weights)), days - 1))
        return min(max(sum(weights[way[day] : way[day + 1]]) for day in range(days)) for way in ways)
