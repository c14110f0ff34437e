# The smallest remaining card must start a group.
from collections import Counter


class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        counts = Counter(hand)
        for start in sorted(counts):
            groups = counts[start]
            if groups > 0:
                for card in range(start, start + groupSize):
                    if counts[card] < groups:
                        return False
                    counts[card] -= groups
        return True
