# The Dutch national flag method: swap zeros to the front, and twos to the back.


class Solution:
    def sortColors(self, nums: list[int]) -> None:
        zeros_end, index, twos_start = 0, 0, len(nums)
        while index < twos_start:
            if nums[index] == 2:
                twos_start -= 1
                nums[index], nums[twos_start] = nums[twos_start], nums[index]
                continue
            if nums[index] == 0:
                nums[index], nums[zeros_end] = nums[zeros_end], nums[index]
                zeros_end += 1
            index += 1
