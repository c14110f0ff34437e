# Keep the sum on the left. The sum on the right is what remains of the total.


class Solution:
    def pivotIndex(self, nums: list[int]) -> int:
        total, left = sum(nums), 0
        for index, number in enumerate(nums):
            if left == total - left - number:
                return index
            left += number
        return -1
