# expect wrong-answer: stops when one number is left, and returns the last middle in its place.


class Solution:
    def guessNumber(self, n: int) -> int:
        low, high = 1, n
        middle = 1
        while low < high:
            middle = (low + high) // 2
            reply = guess(middle)
            if reply == 0:
                return middle
            if reply < 0:
                high = middle - 1
            else:
                low = middle + 1
        return middle
