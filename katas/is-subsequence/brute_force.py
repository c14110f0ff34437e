# List all the places where the match can end, for each prefix of `s`. O(m n²) time.


class Solution:
    def isSubsequence(self, s: str, t: str) -> bool:
        ends = {0}
        for wanted in s:
            ends = {
                index + 1 for index, letter in enumerate(t) if letter == wanted and any(end <= index for end in ends)
            }
        return bool(ends)
