# Try each speed, from the lowest that could work.
from itertools import count


class Solution:
    def minEatingSpeed(self, piles: list[int], h: int) -> int:
        return next(speed for speed in count(-(-sum(piles) // h)) if sum(-(-pile // speed) for pile in piles) <= h)
