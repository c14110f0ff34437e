# Make every choice of k digits, and add it up.
from itertools import combinations


class Solution:
    def combinationSum3(self, k: int, n: int) -> list[list[int]]:
        return [list(chosen) for chosen in combinations(range(1, 10), k) if sum(chosen) == n]
