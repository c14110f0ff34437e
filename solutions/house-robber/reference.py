# For each house, either skip it, or add it to the best total that left its neighbour alone.


class Solution:
    def rob(self, nums: list[int]) -> int:
        without_last = best = 0
        for amount in nums:
            without_last, best = best, max(best, without_last + amount)
        return best
