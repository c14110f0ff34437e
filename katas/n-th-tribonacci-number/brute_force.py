# Follow the definition, with no memory. It takes exponential time.


class Solution:
    def tribonacci(self, n: int) -> int:
        return min(n, 1) if n < 3 else sum(self.tribonacci(n - back) for back in (1, 2, 3))
