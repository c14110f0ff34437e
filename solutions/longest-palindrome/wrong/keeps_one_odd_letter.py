# expect wrong-answer: uses only the largest odd count, though the other odd counts have pairs too.
from collections import Counter


class Solution:
    def longestPalindrome(self, s: str) -> int:
        counts = Counter(s).values()
        return sum(count for count in counts if count % 2 == 0) + max(
            (count for count in counts if count % 2), default=0
        )
