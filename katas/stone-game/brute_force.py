# Play every game. It takes exponential time.


class Solution:
    def stoneGame(self, piles: list[int]) -> bool:
        def score(row: list[int]) -> int:
            return sum(row) - min(score(row[1:]), score(row[:-1])) if row else 0

        return 2 * score(piles) > sum(piles)
