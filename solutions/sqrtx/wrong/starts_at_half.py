# expect wrong-answer: searches only up to `x / 2`, which is too low for 1.


class Solution:
    def mySqrt(self, x: int) -> int:
        low, high = 0, x // 2
        while low < high:
            middle = (low + high + 1) // 2
            if middle * middle <= x:
                low = middle
            else:
                high = middle - 1
        return low
