# expect wrong-answer: always takes the two heaviest stones


class Solution:
    def lastStoneWeightII(self, stones: list[int]) -> int:
        while len(stones) > 1:
            stones.sort()
            stones.append(stones.pop() - stones.pop())
        return stones[0]
