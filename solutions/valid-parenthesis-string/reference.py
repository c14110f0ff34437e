# Keep the fewest and the most parentheses that can be open.


class Solution:
    def checkValidString(self, s: str) -> bool:
        fewest = most = 0
        for character in s:
            fewest += 1 if character == "(" else -1
            most += -1 if character == ")" else 1
            if most < 0:
                return False
            fewest = max(fewest, 0)
        return fewest == 0
