# Replace an innermost pair of parentheses with its value, again and again. O(n²) time.
import re


class Solution:
    def calculate(self, s: str) -> int:
        s = f"({s})".replace(" ", "")
        while inner := re.search(r"\([^()]*\)", s):
            terms = re.findall(r"-?\d+", inner[0].replace("--", "+"))
            s = s[: inner.start()] + str(sum(map(int, terms))) + s[inner.end() :]
        return int(s)
