class Solution:
    def climbStairs(self, n: int) -> int:
        return 1 if n < 2 else self.climbStairs(n - 1) + self.climbStairs(n - 2)
