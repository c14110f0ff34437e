# Keep the bits that the two ends have in common, from the top down to their first difference.


class Solution:
    def rangeBitwiseAnd(self, left: int, right: int) -> int:
        shift = 0
        while left != right:
            left, right, shift = left >> 1, right >> 1, shift + 1
        return left << shift
