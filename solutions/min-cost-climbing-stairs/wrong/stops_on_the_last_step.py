# expect wrong-answer: takes the last step for the top, which is one place higher.


class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        two_below = one_below = 0
        for step in range(2, len(cost)):
            two_below, one_below = one_below, min(two_below + cost[step - 2], one_below + cost[step - 1])
        return one_below
