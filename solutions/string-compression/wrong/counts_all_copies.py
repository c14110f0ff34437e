# expect wrong-answer: counts all copies of a character together, though they may be in separate runs.
from collections import Counter


class Solution:
    def compress(self, chars: list[str]) -> int:
        chars[:] = "".join(
            character + (str(copies) if copies > 1 else "") for character, copies in Counter(chars).items()
        )
        return len(chars)
