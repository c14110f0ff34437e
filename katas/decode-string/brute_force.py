# Expand the innermost groups, again and again.
import re


class Solution:
    def decodeString(self, s: str) -> str:
        while "[" in s:
            s = re.sub(r"(\d+)\[([a-z]*)\]", lambda group: group[2] * int(group[1]), s)
        return s
