# expect wrong-answer: starts groups in the order in which the cards come, not from the smallest.
from collections import Counter


class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        counts = Counter(hand)
        for start in list(counts):
            groups = counts[start]
            if groups > 0:
                for card in range(start, start + groupSize):
                    if counts[card] < groups:
                        return False
                    counts[card] -= groups
        return True
