# Lay the weights end to end, choose a random point, and find its piece with a binary search in the
# prefix sums. O(n) time to build, O(log n) to pick.
from __future__ import annotations

import random
from bisect import bisect_right
from itertools import accumulate


class Solution:
    def __init__(self, w: list[int]) -> None:
        self.ends = list(accumulate(w))

    def pickIndex(self) -> int:
        return bisect_right(self.ends, random.randrange(self.ends[-1]))
