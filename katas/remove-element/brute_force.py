# Delete the copies one by one, and shift the rest each time. O(n²) time.


class Solution:
    def removeElement(self, nums: list[int], val: int) -> int:
        while val in nums:
            nums.remove(val)
        return len(nums)
