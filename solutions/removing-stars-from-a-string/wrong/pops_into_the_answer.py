# expect wrong-answer: builds the answer by popping the stack, which reverses it.


class Solution:
    def removeStars(self, s: str) -> str:
        kept = []
        for character in s:
            if character == "*":
                kept.pop()
            else:
                kept.append(character)
        return "".join(reversed(kept))
