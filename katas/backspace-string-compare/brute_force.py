# Type both texts, and copy the text at each key.
from functools import reduce


class Solution:
    def backspaceCompare(self, s: str, t: str) -> bool:
        def typed(keys: str) -> str:
            return reduce(lambda text, key: text[:-1] if key == "#" else text + key, keys, "")

        return typed(s) == typed(t)
