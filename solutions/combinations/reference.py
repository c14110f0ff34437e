# Backtracking in ascending order, with no branch that cannot be completed.


class Solution:
    def combine(self, n: int, k: int) -> list[list[int]]:
        found, chosen = [], []

        def extend(lowest: int, missing: int) -> None:
            if missing == 0:
                found.append(chosen.copy())
                return
            for number in range(lowest, n - missing + 2):
                chosen.append(number)
                extend(number + 1, missing - 1)
                chosen.pop()

        extend(1, k)
        return found
