# expect wrong-answer: builds a new list, and leaves the caller's array as it was.


class Solution:
    def rotate(self, nums: list[int], k: int) -> None:
        k %= len(nums)
        nums = nums[-k:] + nums[:-k]
