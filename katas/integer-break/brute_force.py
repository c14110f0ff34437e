# Try every number of parts. For each, the parts are best as equal as possible.
from math import prod


class Solution:
    def integerBreak(self, n: int) -> int:
        return max(prod((n + index) // parts for index in range(parts)) for parts in range(2, n + 1))
