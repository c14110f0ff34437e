# A bit stays if `left` has it, and the next number without it is beyond `right`.


class Solution:
    def rangeBitwiseAnd(self, left: int, right: int) -> int:
        bits = (1 << place for place in range(31))
        return sum(bit for bit in bits if left & bit and (left // bit + 1) * bit > right)
