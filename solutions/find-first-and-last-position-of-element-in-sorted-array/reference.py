# Two binary searches, for the first number that is at least `target`, and for the first that is greater.


class Solution:
    def searchRange(self, nums: list[int], target: int) -> list[int]:
        def first_at_least(value: int) -> int:
            low, high = 0, len(nums)
            while low < high:
                middle = (low + high) // 2
                if nums[middle] < value:
                    low = middle + 1
                else:
                    high = middle
            return low

        start, end = first_at_least(target), first_at_least(target + 1)
        return [start, end - 1] if start < end else [-1, -1]
