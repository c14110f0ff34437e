# Match the ends inwards. At the first difference, try without the left letter and without the right one.


class Solution:
    def validPalindrome(self, s: str) -> bool:
        left, right = 0, len(s) - 1
        while left < right:
            if s[left] != s[right]:
                return any(rest == rest[::-1] for rest in (s[left + 1 : right + 1], s[left:right]))
            left, right = left + 1, right - 1
        return True
