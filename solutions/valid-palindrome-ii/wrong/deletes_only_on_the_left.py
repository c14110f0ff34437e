# expect wrong-answer: never tries to delete the right letter


class Solution:
    def validPalindrome(self, s: str) -> bool:
        left, right = 0, len(s) - 1
        while left < right:
            if s[left] != s[right]:
                return any(rest == rest[::-1] for rest in (s[left + 1 : right + 1],))
            left, right = left + 1, right - 1
        return True
