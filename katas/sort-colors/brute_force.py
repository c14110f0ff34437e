# Count each colour, and write the array again. It takes two passes.


class Solution:
    def sortColors(self, nums: list[int]) -> None:
        nums[:] = [colour for colour in range(3) for _ in range(nums.count(colour))]
