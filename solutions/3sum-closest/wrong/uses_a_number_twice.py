# expect wrong-answer: lets the two pointers stand on the same number.


class Solution:
    def threeSumClosest(self, nums: list[int], target: int) -> int:
        nums.sort()
        nearest = sum(nums[:3])
        for first in range(len(nums)):
            low, high = first + 1, len(nums) - 1
            while low <= high:
                total = nums[first] + nums[low] + nums[high]
                if abs(total - target) < abs(nearest - target):
                    nearest = total
                if total < target:
                    low += 1
                else:
                    high -= 1
        return nearest
