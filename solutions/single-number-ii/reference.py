# Count each bit position modulo 3.


class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        single = 0
        for place in range(32):
            single |= sum(number >> place & 1 for number in nums) % 3 << place
        # Python's integers have no sign bit, so it is applied by hand.
        return single - 2**32 if single >= 2**31 else single
