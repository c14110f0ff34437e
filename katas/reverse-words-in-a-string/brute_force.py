# Let the library split the string.


class Solution:
    def reverseWords(self, s: str) -> str:
        return " ".join(reversed(s.split()))
