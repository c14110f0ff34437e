# Count upwards until the next square is too large. O(√x) time.
from itertools import count


class Solution:
    def mySqrt(self, x: int) -> int:
        return next(root for root in count() if (root + 1) ** 2 > x)
