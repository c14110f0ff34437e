# expect wrong-answer: sorts only at the start, though what is left of a stone may no longer be the heaviest.


class Solution:
    def lastStoneWeight(self, stones: list[int]) -> int:
        stones.sort()
        while len(stones) > 1:
            stones.append(abs(stones.pop() - stones.pop()))
        return stones[0]
