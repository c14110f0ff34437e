# expect wrong-answer: keeps k + 1 numbers, so it accepts copies that are one place too far apart.


class Solution:
    def containsNearbyDuplicate(self, nums: list[int], k: int) -> bool:
        window: set[int] = set()
        for index, number in enumerate(nums):
            if number in window:
                return True
            window.add(number)
            if index > k:
                window.remove(nums[index - k - 1])
        return False
