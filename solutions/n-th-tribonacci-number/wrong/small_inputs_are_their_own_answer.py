# expect wrong-answer: returns `n` for every `n` below 3, though the third number is 1.


class Solution:
    def tribonacci(self, n: int) -> int:
        two_back, one_back, current = 1, 0, 0
        for _ in range(n):
            two_back, one_back, current = one_back, current, two_back + one_back + current
        return n if n < 3 else current
