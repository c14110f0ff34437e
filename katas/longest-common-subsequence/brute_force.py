# List all the subsequences of both strings. O(2^n) time.
from functools import reduce


class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        def subsequences(text: str) -> set[str]:
            return reduce(lambda found, letter: found | {start + letter for start in found}, text, {""})

        return max(map(len, subsequences(text1) & subsequences(text2)))
