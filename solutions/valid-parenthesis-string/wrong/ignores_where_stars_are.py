# expect wrong-answer: lets a star close a parenthesis that opens after it.


class Solution:
    def checkValidString(self, s: str) -> bool:
        fewest = most = 0
        for character in s:
            fewest += 1 if character == "(" else -1
            most += -1 if character == ")" else 1
            if most < 0:
                return False
        return fewest <= 0
