# expect wrong-answer: lets two characters get the same replacement.


class Solution:
    def isIsomorphic(self, s: str, t: str) -> bool:
        forward: dict[str, str] = {}
        backward: dict[str, str] = {}
        for one, other in zip(s, t):
            if forward.setdefault(one, other) != other:
                return False
        return True
