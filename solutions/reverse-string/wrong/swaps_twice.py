# expect wrong-answer: goes on past the middle, which undoes each swap


class Solution:
    def reverseString(self, s: list[str]) -> None:
        left, right = 0, len(s) - 1
        while left < len(s):
            s[left], s[right] = s[right], s[left]
            left, right = left + 1, right - 1
