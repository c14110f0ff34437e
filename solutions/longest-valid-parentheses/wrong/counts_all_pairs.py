# expect wrong-answer: adds up all the matched pairs, though they need not be adjacent.


class Solution:
    def longestValidParentheses(self, s: str) -> int:
        opened = pairs = 0
        for character in s:
            if character == "(":
                opened += 1
            elif opened:
                opened, pairs = opened - 1, pairs + 1
        return 2 * pairs
