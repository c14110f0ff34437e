# The count for each prefix comes from the counts for the two prefixes before it.


class Solution:
    def numDecodings(self, s: str) -> int:
        two_back, one_back, previous = 0, 1, 0
        for digit in map(int, s):
            alone = one_back if digit > 0 else 0
            joined = two_back if 10 <= 10 * previous + digit <= 26 else 0
            two_back, one_back, previous = one_back, alone + joined, digit
        return one_back
