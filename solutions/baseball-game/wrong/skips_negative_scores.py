# expect wrong-answer|runtime-error: takes only strings of digits for scores


class Solution:
    def calPoints(self, operations: list[str]) -> int:
        scores: list[int] = []
        for operation in operations:
            if operation == "+":
                scores.append(scores[-1] + scores[-2])
            elif operation == "D":
                scores.append(2 * scores[-1])
            elif operation == "C":
                scores.pop()
            elif operation.isdigit():
                scores.append(int(operation))
        return sum(scores)
