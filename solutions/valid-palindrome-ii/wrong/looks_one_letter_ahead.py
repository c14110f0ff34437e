# expect wrong-answer: chooses the side by the next letter alone


class Solution:
    def validPalindrome(self, s: str) -> bool:
        left, right = 0, len(s) - 1
        while left < right:
            if s[left] != s[right]:
                rest = s[left + 1 : right + 1] if s[left + 1] == s[right] else s[left:right]
                return rest == rest[::-1]
            left, right = left + 1, right - 1
        return True
