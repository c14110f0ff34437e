# expect wrong-answer: takes what follows the last space, which is empty if the string ends in one.


class Solution:
    def lengthOfLastWord(self, s: str) -> int:
        return len(s.split(" ")[-1])
