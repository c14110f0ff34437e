# Try both moves from every step. O(2^n) time.


class Solution:
    def climbStairs(self, n: int) -> int:
        return 1 if n < 2 else self.climbStairs(n - 1) + self.climbStairs(n - 2)
