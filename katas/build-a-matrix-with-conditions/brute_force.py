# Try every order of the numbers, for the rows and for the columns.
from itertools import permutations


class Solution:
    def buildMatrix(self, k: int, rowConditions: list[list[int]], colConditions: list[list[int]]) -> list[list[int]]:
        def first_order(conditions: list[list[int]]) -> tuple[int, ...]:
            orders = permutations(range(1, k + 1))
            return next((order for order in orders if all(order.index(a) < order.index(b) for a, b in conditions)), ())

        rows, columns = first_order(rowConditions), first_order(colConditions)
        return [[row if row == column else 0 for column in columns] for row in rows] if columns else []
