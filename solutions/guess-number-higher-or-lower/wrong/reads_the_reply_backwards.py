# expect wrong-answer: takes -1 to mean that the guess is too low.


class Solution:
    def guessNumber(self, n: int) -> int:
        low, high = 1, n
        while low <= high:
            middle = (low + high) // 2
            reply = guess(middle)
            if reply == 0:
                return middle
            if reply > 0:
                high = middle - 1
            else:
                low = middle + 1
