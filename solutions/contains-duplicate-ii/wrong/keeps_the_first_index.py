# expect wrong-answer: compares with a number's first copy, not its latest.


class Solution:
    def containsNearbyDuplicate(self, nums: list[int], k: int) -> bool:
        first = {}
        return any(0 < index - first.setdefault(number, index) <= k for index, number in enumerate(nums))
