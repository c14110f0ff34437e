# Guess the numbers one by one. O(n) time.


class Solution:
    def guessNumber(self, n: int) -> int:
        return next(number for number in range(1, n + 1) if guess(number) == 0)
