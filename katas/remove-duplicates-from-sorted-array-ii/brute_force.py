# Count each value, and write the array again. O(n) space.
from collections import Counter


class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        nums[:] = [number for number, copies in Counter(nums).items() for _ in range(min(copies, 2))]
        return len(nums)
