# expect wrong-answer: rounds the needed strength down, which lets in a potion that is just too weak.
from bisect import bisect_left


class Solution:
    def successfulPairs(self, spells: list[int], potions: list[int], success: int) -> list[int]:
        potions.sort()
        return [len(potions) - bisect_left(potions, success // spell) for spell in spells]
