# Step to the next number that has the bits of x, n - 1 times.


class Solution:
    def minEnd(self, n: int, x: int) -> int:
        last = x
        for _ in range(n - 1):
            last = (last + 1) | x
        return last
