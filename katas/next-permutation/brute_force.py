# Try every order. O(n!) time.
from itertools import permutations


class Solution:
    def nextPermutation(self, nums: list[int]) -> None:
        nums[:] = min((order for order in permutations(nums) if list(order) > nums), default=sorted(nums))
