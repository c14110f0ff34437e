# expect wrong-answer: removes zeros from the list that it is reading, so it skips the item after each.


class Solution:
    def moveZeroes(self, nums: list[int]) -> None:
        for index in range(len(nums)):
            if nums[index] == 0:
                nums.append(nums.pop(index))
