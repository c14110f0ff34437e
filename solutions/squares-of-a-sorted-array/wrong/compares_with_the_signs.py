# expect wrong-answer: compares the numbers themselves, in place of their absolute values.


class Solution:
    def sortedSquares(self, nums: list[int]) -> list[int]:
        left, right = 0, len(nums) - 1
        squares = [0] * len(nums)
        for place in reversed(range(len(nums))):
            if nums[left] > nums[right]:
                squares[place] = nums[left] ** 2
                left += 1
            else:
                squares[place] = nums[right] ** 2
                right -= 1
        return squares
