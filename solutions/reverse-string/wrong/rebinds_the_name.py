# expect wrong-answer: makes a new list, and leaves the given one as it was


class Solution:
    def reverseString(self, s: list[str]) -> None:
        s = s[::-1]
