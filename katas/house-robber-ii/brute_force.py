# Try every set of houses. O(n × 2^n) time.
from itertools import product


class Solution:
    def rob(self, nums: list[int]) -> int:
        choices = product((0, 1), repeat=len(nums))
        valid = (robs for robs in choices if len(nums) == 1 or not any(robs[i - 1] * robs[i] for i in range(len(nums))))
        return max(sum(amount * is_robbed for amount, is_robbed in zip(nums, robs)) for robs in valid)
