# expect wrong-answer: goes on from the same number, so it can be used twice.


class Solution:
    def combinationSum3(self, k: int, n: int) -> list[list[int]]:
        found, chosen = [], []

        def extend(lowest: int, left: int) -> None:
            if len(chosen) == k:
                if left == 0:
                    found.append(chosen.copy())
                return
            for number in range(lowest, min(9, left) + 1):
                chosen.append(number)
                extend(number, left - number)
                chosen.pop()

        extend(1, n)
        return found
