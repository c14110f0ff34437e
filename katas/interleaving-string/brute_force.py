# Try both strings for each letter. O(2^(m + n)) time.


class Solution:
    def isInterleave(self, s1: str, s2: str, s3: str) -> bool:
        if not s3:
            return not s1 and not s2
        return any(
            one[:1] == s3[0] and self.isInterleave(one[1:], other, s3[1:]) for one, other in ((s1, s2), (s2, s1))
        )
