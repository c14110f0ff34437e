# Keep the letters on a stack. A star pops one.


class Solution:
    def removeStars(self, s: str) -> str:
        kept = []
        for character in s:
            if character == "*":
                kept.pop()
            else:
                kept.append(character)
        return "".join(kept)
