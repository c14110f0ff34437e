# expect wrong-answer: returns the first speed that takes exactly `h` hours, though a lower one may take as many.


class Solution:
    def minEatingSpeed(self, piles: list[int], h: int) -> int:
        low, high = 1, max(piles)
        while low < high:
            speed = (low + high) // 2
            hours = sum((pile + speed - 1) // speed for pile in piles)
            if hours == h:
                return speed
            if hours < h:
                high = speed
            else:
                low = speed + 1
        return low
