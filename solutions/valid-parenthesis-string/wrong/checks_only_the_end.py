# expect wrong-answer: does not fail at a `)` that nothing before it can open.


class Solution:
    def checkValidString(self, s: str) -> bool:
        fewest = most = 0
        for character in s:
            fewest += 1 if character == "(" else -1
            most += -1 if character == ")" else 1
            fewest = max(fewest, 0)
        return fewest == 0
