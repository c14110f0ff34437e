# Keep the last k numbers in a hash set.


class Solution:
    def containsNearbyDuplicate(self, nums: list[int], k: int) -> bool:
        window: set[int] = set()
        for index, number in enumerate(nums):
            if number in window:
                return True
            window.add(number)
            if index >= k:
                window.remove(nums[index - k])
        return False
