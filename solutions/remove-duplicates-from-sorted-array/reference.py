# Copy each number that differs from the last one kept to the next free place.


class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        kept = 1
        for number in nums:
            if number != nums[kept - 1]:
                nums[kept] = number
                kept += 1
        return kept
