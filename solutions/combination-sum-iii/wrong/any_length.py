# expect wrong-answer: keeps every choice with the right sum, even one of fewer than `k` numbers.


class Solution:
    def combinationSum3(self, k: int, n: int) -> list[list[int]]:
        found, chosen = [], []

        def extend(lowest: int, left: int) -> None:
            if len(chosen) == k or left == 0:
                if left == 0:
                    found.append(chosen.copy())
                return
            for number in range(lowest, min(9, left) + 1):
                chosen.append(number)
                extend(number + 1, left - number)
                chosen.pop()

        extend(1, n)
        return found
