# Replace the first product or quotient with its value, again and again. Then add up. O(n²) time.
import re


class Solution:
    def calculate(self, s: str) -> int:
        s = s.replace(" ", "")
        while found := re.search(r"(\d+)([*/])(\d+)", s):
            a, b = int(found[1]), int(found[3])
            s = s[: found.start()] + str(a * b if found[2] == "*" else a // b) + s[found.end() :]
        return sum(map(int, re.findall(r"-?\d+", s)))
