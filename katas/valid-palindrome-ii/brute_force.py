# Try to delete each letter, and to delete none.


class Solution:
    def validPalindrome(self, s: str) -> bool:
        return any(rest == rest[::-1] for rest in (s[:index] + s[index + 1 :] for index in range(len(s) + 1)))
