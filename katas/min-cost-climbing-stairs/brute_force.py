# Try both moves from every step. O(2^n) time.


class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        def from_step(step: int) -> int:
            return cost[step] + min(from_step(step + 1), from_step(step + 2)) if step < len(cost) else 0

        return min(from_step(0), from_step(1))
