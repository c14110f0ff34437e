# expect wrong-answer: keeps only one copy of the pivot


class Solution:
    def sortArray(self, nums: list[int]) -> list[int]:
        if not nums:
            return []
        pivot = nums[len(nums) // 2]
        return [*self.sortArray([x for x in nums if x < pivot]), pivot, *self.sortArray([x for x in nums if x > pivot])]
