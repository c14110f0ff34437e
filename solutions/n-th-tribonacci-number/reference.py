# Keep the last three numbers, and move up one at a time.


class Solution:
    def tribonacci(self, n: int) -> int:
        two_back, one_back, current = 1, 0, 0
        for _ in range(n):
            two_back, one_back, current = one_back, current, two_back + one_back + current
        return current
