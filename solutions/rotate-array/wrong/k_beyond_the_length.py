# expect wrong-answer: cuts at `k` without taking the remainder, so a large `k` rotates nothing.


class Solution:
    def rotate(self, nums: list[int], k: int) -> None:
        nums[:] = nums[-k:] + nums[:-k]
