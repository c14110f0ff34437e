# expect wrong-answer: stops before index 0, so a word at the very start is one letter short.


class Solution:
    def lengthOfLastWord(self, s: str) -> int:
        end = len(s)
        while s[end - 1] == " ":
            end -= 1
        start = end
        while start > 1 and s[start - 1] != " ":
            start -= 1
        return end - start
