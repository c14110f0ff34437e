# expect wrong-answer: lets both players take the larger end


class Solution:
    def stoneGame(self, piles: list[int]) -> bool:
        lead = 0
        for turn in range(len(piles)):
            pile = piles.pop(0 if piles[0] >= piles[-1] else -1)
            lead += -pile if turn % 2 else pile
        return lead > 0
