# expect runtime-error: reads the number at the place that it found, which may be past the end.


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
        return [start, end - 1] if nums[start] == target else [-1, -1]
