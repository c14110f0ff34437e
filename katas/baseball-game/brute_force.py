# First cross out each "C" with the operation before it. Then work out each score from the earlier ones.


class Solution:
    def calPoints(self, operations: list[str]) -> int:
        while "C" in operations:
            index = operations.index("C")
            del operations[index - 1 : index + 1]

        def score(index: int) -> int:
            if operations[index] == "+":
                return score(index - 1) + score(index - 2)
            return 2 * score(index - 1) if operations[index] == "D" else int(operations[index])

        return sum(map(score, range(len(operations))))
