# expect wrong-answer: goes on from `lowest + 1` in place of `number + 1`, which repeats numbers.


class Solution:
    def combine(self, n: int, k: int) -> list[list[int]]:
        found, chosen = [], []

        def extend(lowest: int, missing: int) -> None:
            if missing == 0:
                found.append(chosen.copy())
                return
            for number in range(lowest, n - missing + 2):
                chosen.append(number)
                extend(lowest + 1, missing - 1)
                chosen.pop()

        extend(1, k)
        return found
