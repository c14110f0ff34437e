# expect wrong-answer: drops the parentheses, so a minus before them changes only the first number inside.
import re


class Solution:
    def calculate(self, s: str) -> int:
        return sum(map(int, re.findall(r"-?\d+", re.sub(r"[ ()]", "", s).replace("--", "+"))))
