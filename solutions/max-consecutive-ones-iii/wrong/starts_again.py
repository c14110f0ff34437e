# expect wrong-answer: empties the window when it has too many zeros, though its later part can still be used.


class Solution:
    def longestOnes(self, nums: list[int], k: int) -> int:
        start = zeros = longest = 0
        for end, bit in enumerate(nums, 1):
            zeros += bit == 0
            while zeros > k:
                zeros, start = 0, end
            longest = max(longest, end - start)
        return longest
