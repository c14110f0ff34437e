# The ways to reach a step are the sum of the ways to reach the two steps below it.


class Solution:
    def climbStairs(self, n: int) -> int:
        below, here = 1, 1
        for _ in range(n - 1):
            below, here = here, below + here
        return here
