# expect wrong-answer: moves only the positive numbers to the front.


class Solution:
    def moveZeroes(self, nums: list[int]) -> None:
        free = 0
        for index in range(len(nums)):
            if nums[index] > 0:
                nums[free], nums[index] = nums[index], nums[free]
                free += 1
