# Choose a random point below the total weight, and find its piece in the prefix sums.
from __future__ import annotations

import random
from bisect import bisect_right
from itertools import accumulate


class Solution:
    def __init__(self, w: list[int]) -> None:
        self.ends = list(accumulate(w))

    def pickIndex(self) -> int:
        return bisect_right(self.ends, random.randrange(self.ends[-1]))
