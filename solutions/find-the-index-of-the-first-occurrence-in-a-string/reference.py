# The Knuth-Morris-Pratt algorithm: after a mismatch, keep the longest part of the match that can still be used.


class Solution:
    def strStr(self, haystack: str, needle: str) -> int:
        border = [0] * (len(needle) + 1)

        def advance(matched: int, letter: str) -> int:
            while matched > 0 and needle[matched] != letter:
                matched = border[matched]
            return matched + 1 if needle[matched] == letter else 0

        for length in range(1, len(needle)):
            border[length + 1] = advance(border[length], needle[length])
        matched = 0
        for end, letter in enumerate(haystack, 1):
            matched = advance(matched, letter)
            if matched == len(needle):
                return end - matched
        return -1
