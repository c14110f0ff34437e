# Try every pair. O(m n) time.


class Solution:
    def successfulPairs(self, spells: list[int], potions: list[int], success: int) -> list[int]:
        return [sum(spell * potion >= success for potion in potions) for spell in spells]
