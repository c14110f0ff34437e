# Read both strings backwards, and skip as many letters as there are pending backspaces.
from collections.abc import Iterator
from itertools import zip_longest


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

        return all(one == other for one, other in zip_longest(survivors(s), survivors(t)))
