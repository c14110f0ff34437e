# Try every choice of n empty plots.
from itertools import combinations


class Solution:
    def canPlaceFlowers(self, flowerbed: list[int], n: int) -> bool:
        old = {index for index, plot in enumerate(flowerbed) if plot}
        beds = (old.union(new) for new in combinations(set(range(len(flowerbed))) - old, n))
        return any(all(index + 1 not in bed for index in bed) for bed in beds)
