# Try every prefix as the block. O(m × (m + n)) time.


class Solution:
    def gcdOfStrings(self, str1: str, str2: str) -> str:
        blocks = (str1[:end] for end in range(len(str1), 0, -1))
        return next((b for b in blocks if all(b * (len(text) // len(b)) == text for text in (str1, str2))), "")
