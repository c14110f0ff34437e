# Floyd's method, on the list in which each index points to the index that its value names.


class Solution:
    def findDuplicate(self, nums: list[int]) -> int:
        slow, fast = nums[0], nums[nums[0]]
        while slow != fast:
            slow, fast = nums[slow], nums[nums[fast]]
        start = 0
        while start != slow:
            start, slow = nums[start], nums[slow]
        return start
