# expect wrong-answer: searches on from the last match itself, so one letter of `t` can match twice.


class Solution:
    def isSubsequence(self, s: str, t: str) -> bool:
        place = 0
        for letter in s:
            place = t.find(letter, place)
            if place < 0:
                return False
        return True
