# Try every order of the columns, and compare every pair of queens.
from itertools import combinations, permutations


class Solution:
    def totalNQueens(self, n: int) -> int:
        pairs = list(combinations(range(n), 2))
        return sum(all(abs(order[i] - order[j]) != j - i for i, j in pairs) for order in permutations(range(n)))
