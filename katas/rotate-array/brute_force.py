# Compute each item's old place, into a second array. O(n) space.


class Solution:
    def rotate(self, nums: list[int], k: int) -> None:
        nums[:] = [nums[(index - k) % len(nums)] for index in range(len(nums))]
