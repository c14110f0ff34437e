# expect wrong-answer: gives every index the same chance.
from __future__ import annotations

import random


class Solution:
    def __init__(self, w: list[int]) -> None:
        self.count = len(w)

    def pickIndex(self) -> int:
        return random.randrange(self.count)
