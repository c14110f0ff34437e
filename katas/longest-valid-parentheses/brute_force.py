# Test every substring. O(n³) time.
from itertools import accumulate, combinations


class Solution:
    def longestValidParentheses(self, s: str) -> int:
        steps = [1 if character == "(" else -1 for character in s]
        parts = (steps[start:end] for start, end in combinations(range(len(s) + 1), 2))
        return max((len(part) for part in parts if sum(part) == 0 == min(accumulate(part))), default=0)
