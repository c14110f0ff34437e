# Make a reversed copy, and write it back.


class Solution:
    def reverseString(self, s: list[str]) -> None:
        s[:] = s[::-1]
