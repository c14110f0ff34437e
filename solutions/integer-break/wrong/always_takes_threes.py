# expect wrong-answer: leaves a part of 1 beside a three


class Solution:
    def integerBreak(self, n: int) -> int:
        return n - 1 if n <= 3 else int(3 ** (n // 3)) * max(n % 3, 1)
