# The largest remaining square is at one of the two ends.


class Solution:
    def sortedSquares(self, nums: list[int]) -> list[int]:
        left, right = 0, len(nums) - 1
        squares = [0] * len(nums)
        for place in reversed(range(len(nums))):
            if abs(nums[left]) > abs(nums[right]):
                squares[place] = nums[left] ** 2
                left += 1
            else:
                squares[place] = nums[right] ** 2
                right -= 1
        return squares
