# expect wrong-answer|runtime-error: removes equal numbers first, though they count separately.


class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        return sorted(set(nums))[-k]
