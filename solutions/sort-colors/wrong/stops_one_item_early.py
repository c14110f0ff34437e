# expect wrong-answer: leaves the last unread item where it is.


class Solution:
    def sortColors(self, nums: list[int]) -> None:
        zeros_end, index, twos_start = 0, 0, len(nums)
        while index < twos_start - 1:
            if nums[index] == 2:
                twos_start -= 1
                nums[index], nums[twos_start] = nums[twos_start], nums[index]
                continue
            if nums[index] == 0:
                nums[index], nums[zeros_end] = nums[zeros_end], nums[index]
                zeros_end += 1
            index += 1
