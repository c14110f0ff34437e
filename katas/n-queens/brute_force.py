# Try every order of the columns, and compare every pair of queens.
from itertools import combinations, permutations


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        pairs = list(combinations(range(n), 2))
        safe = (order for order in permutations(range(n)) if all(abs(order[i] - order[j]) != j - i for i, j in pairs))
        return [["".join("Q" if c == column else "." for c in range(n)) for column in order] for order in safe]
