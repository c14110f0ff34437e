# expect wrong-answer: always moves to the cheaper of the next two steps.


class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        padded, step, total = [*cost, 0, 0], -1, 0
        while step < len(cost):
            step += 1 if padded[step + 1] < padded[step + 2] else 2
            total += padded[step]
        return total
