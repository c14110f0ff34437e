# expect wrong-answer|runtime-error: does not check that the lengths add up.


class Solution:
    def isInterleave(self, s1: str, s2: str, s3: str) -> bool:
        works = [True] + [False] * len(s2)
        for i in range(len(s1) + 1):
            for j in range(len(s2) + 1):
                if i + j > 0:
                    from_first = i > 0 and works[j] and s1[i - 1] == s3[i + j - 1]
                    from_second = j > 0 and works[j - 1] and s2[j - 1] == s3[i + j - 1]
                    works[j] = from_first or from_second
        return works[-1]
