# Backtracking: add one candidate at a time, and never go back to an earlier one.


class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        found, chosen = [], []

        def extend(first: int, left: int) -> None:
            if left == 0:
                found.append(chosen.copy())
            for index in range(first, len(candidates)):
                if candidates[index] <= left:
                    chosen.append(candidates[index])
                    extend(index, left - candidates[index])
                    chosen.pop()

        extend(0, target)
        return found
