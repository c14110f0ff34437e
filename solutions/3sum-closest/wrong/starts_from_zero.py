# expect wrong-answer: starts with a best sum of 0, which no three numbers may have.


class Solution:
    def threeSumClosest(self, nums: list[int], target: int) -> int:
        nums.sort()
        nearest = 0
        for first in range(len(nums)):
            low, high = first + 1, len(nums) - 1
            while low < high:
                total = nums[first] + nums[low] + nums[high]
                if abs(total - target) < abs(nearest - target):
                    nearest = total
                if total < target:
                    low += 1
                else:
                    high -= 1
        return nearest
