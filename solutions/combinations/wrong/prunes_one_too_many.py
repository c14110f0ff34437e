# expect wrong-answer: stops one number too early, so no choice has `n`.


class Solution:
    def combine(self, n: int, k: int) -> list[list[int]]:
        found, chosen = [], []

        def extend(lowest: int, missing: int) -> None:
            if missing == 0:
                found.append(chosen.copy())
                return
            for number in range(lowest, n - missing + 1):
                chosen.append(number)
                extend(number + 1, missing - 1)
                chosen.pop()

        extend(1, k)
        return found
