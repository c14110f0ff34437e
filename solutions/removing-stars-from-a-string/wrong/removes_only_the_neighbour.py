# expect wrong-answer: removes the letter right before a star, so a second star in a row removes nothing.
import re


class Solution:
    def removeStars(self, s: str) -> str:
        return re.sub(r"[a-z]?\*", "", s)
