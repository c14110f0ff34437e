# Look at every item.


class Solution:
    def search(self, nums: list[int], target: int) -> bool:
        return target in nums
