# Write the number in binary, and count the ones.


class Solution:
    def hammingWeight(self, n: int) -> int:
        return bin(n).count("1")
