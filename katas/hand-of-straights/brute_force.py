# Remove one group at a time from the list, starting with its smallest card. O(n²) time.


class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        while hand:
            for card in range(min(hand), min(hand) + groupSize):
                if card not in hand:
                    return False
                hand.remove(card)
        return True
