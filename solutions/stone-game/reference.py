# For each part of the row, find by how much the player to move can lead.


class Solution:
    def stoneGame(self, piles: list[int]) -> bool:
        leads = piles.copy()
        for left in reversed(range(len(piles))):
            for right in range(left + 1, len(piles)):
                leads[right] = max(piles[left] - leads[right], piles[right] - leads[right - 1])
        return leads[-1] > 0
