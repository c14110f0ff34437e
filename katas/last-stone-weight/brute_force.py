# Sort the stones again in each turn. O(n² log n) time.


class Solution:
    def lastStoneWeight(self, stones: list[int]) -> int:
        while len(stones) > 1:
            *stones, second, heaviest = sorted(stones)
            stones += [heaviest - second] if heaviest > second else []
        return sum(stones)
