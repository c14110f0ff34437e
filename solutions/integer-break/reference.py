# For each number, try each first part, with the rest either whole or broken in its best way.


class Solution:
    def integerBreak(self, n: int) -> int:
        best = [0] * (n + 1)
        for total in range(2, n + 1):
            best[total] = max(part * max(total - part, best[total - part]) for part in range(1, total))
        return best[n]
