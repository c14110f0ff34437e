# Count every value.


class Solution:
    def majorityElement(self, nums: list[int]) -> list[int]:
        return [number for number in set(nums) if 3 * nums.count(number) > len(nums)]
