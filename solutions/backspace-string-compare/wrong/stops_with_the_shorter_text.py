# expect wrong-answer: compares only until one text ends.
from collections.abc import Iterator


class Solution:
    def backspaceCompare(self, s: str, t: str) -> bool:
        def survivors(keys: str) -> Iterator[str]:
            pending = 0
            for key in reversed(keys):
                if key == "#":
                    pending += 1
                elif pending > 0:
                    pending -= 1
                else:
                    yield key

        return all(one == other for one, other in zip(survivors(s), survivors(t)))
