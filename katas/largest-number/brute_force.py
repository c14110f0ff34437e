# Try every order. O(n!) time.
from itertools import permutations


class Solution:
    def largestNumber(self, nums: list[int]) -> str:
        return str(max(int("".join(order)) for order in permutations(map(str, nums))))
