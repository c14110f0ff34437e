# expect wrong-answer: counts the point at the end of a piece to that piece, which takes a unit from the last index.
from __future__ import annotations

import random
from bisect import bisect_left
from itertools import accumulate


class Solution:
    def __init__(self, w: list[int]) -> None:
        self.ends = list(accumulate(w))

    def pickIndex(self) -> int:
        return bisect_left(self.ends, random.randrange(self.ends[-1]))
