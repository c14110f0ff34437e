# Play every game. It takes exponential time.


class Solution:
    def stoneGameII(self, piles: list[int]) -> int:
        def lead(row: list[int], m: int) -> int:
            return max(sum(row[:x]) - lead(row[x:], max(m, x)) for x in range(1, 2 * m + 1)) if row else 0

        return (sum(piles) + lead(piles, 1)) // 2
