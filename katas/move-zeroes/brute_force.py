# Build a second array. O(n) space.


class Solution:
    def moveZeroes(self, nums: list[int]) -> None:
        nums[:] = [number for number in nums if number] + [0] * nums.count(0)
