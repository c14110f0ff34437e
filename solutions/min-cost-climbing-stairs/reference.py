# The cost to reach a step comes from the two steps below it.


class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        two_below = one_below = 0
        for step in range(2, len(cost) + 1):
            two_below, one_below = one_below, min(two_below + cost[step - 2], one_below + cost[step - 1])
        return one_below
