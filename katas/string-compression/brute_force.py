# Build the result as a new string. O(n) space.
import re


class Solution:
    def compress(self, chars: list[str]) -> int:
        chars[:] = re.sub(r"(.)\1+", lambda run: f"{run[1]}{len(run[0])}", "".join(chars))
        return len(chars)
