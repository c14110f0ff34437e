# Look at every number. O(n) time.


class Solution:
    def searchRange(self, nums: list[int], target: int) -> list[int]:
        places = [index for index, number in enumerate(nums) if number == target] or [-1]
        return [places[0], places[-1]]
