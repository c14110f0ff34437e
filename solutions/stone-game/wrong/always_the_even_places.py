# expect wrong-answer: lets Alice take the even places, even if the odd ones are better


class Solution:
    def stoneGame(self, piles: list[int]) -> bool:
        return sum(piles[::2]) > sum(piles[1::2])
