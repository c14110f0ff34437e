# expect wrong-answer: does not let the second number equal the first
from bisect import bisect_right
from itertools import combinations


class Solution:
    def fourSum(self, nums: list[int], target: int) -> list[list[int]]:
        nums.sort()
        groups = []
        for first, second in combinations(range(len(nums)), 2):
            if first > 0 and nums[first] == nums[first - 1]:
                continue
            if nums[second] == nums[second - 1]:
                continue
            missing = target - nums[first] - nums[second]
            left, right = second + 1, len(nums) - 1
            while left < right:
                total = nums[left] + nums[right]
                if total < missing:
                    left += 1
                elif total > missing:
                    right -= 1
                else:
                    groups.append([nums[first], nums[second], nums[left], nums[right]])
                    left = bisect_right(nums, nums[left])
        return groups
