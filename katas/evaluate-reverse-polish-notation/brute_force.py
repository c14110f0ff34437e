# Find the first operator, replace it and its operands with the result, and start again. O(n²) time.
from fractions import Fraction


class Solution:
    def evalRPN(self, tokens: list[str]) -> int:
        while len(tokens) > 1:
            index = next(index for index, token in enumerate(tokens) if not token[-1].isdigit())
            a, b = int(tokens[index - 2]), int(tokens[index - 1])
            results = {"+": a + b, "-": a - b, "*": a * b, "/": int(Fraction(a, b or 1))}
            tokens[index - 2 : index + 1] = [str(results[tokens[index]])]
        return int(tokens[0])
