# expect wrong-answer: does not turn the highest bit into a sign, so a negative answer comes out positive.


class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        single = 0
        for place in range(32):
            single |= sum(number >> place & 1 for number in nums) % 3 << place
        return single
