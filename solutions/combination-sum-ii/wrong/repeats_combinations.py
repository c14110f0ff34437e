# expect wrong-answer: does not skip equal candidates, so it finds a combination once for each choice of copies.


class Solution:
    def combinationSum2(self, candidates: list[int], target: int) -> list[list[int]]:
        candidates.sort()
        found, chosen = [], []

        def extend(first: int, left: int) -> None:
            if left == 0:
                found.append(chosen.copy())
            for index in range(first, len(candidates)):
                if candidates[index] > left:
                    break
                if True:
                    chosen.append(candidates[index])
                    extend(index + 1, left - candidates[index])
                    chosen.pop()

        extend(0, target)
        return found
