# Keep the mapping in both directions, and fail at the first pair that contradicts it.


class Solution:
    def isIsomorphic(self, s: str, t: str) -> bool:
        forward: dict[str, str] = {}
        backward: dict[str, str] = {}
        for one, other in zip(s, t):
            if forward.setdefault(one, other) != other or backward.setdefault(other, one) != one:
                return False
        return True
