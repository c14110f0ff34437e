# expect wrong-answer: takes a letter from the first string whenever it matches.


class Solution:
    def isInterleave(self, s1: str, s2: str, s3: str) -> bool:
        i = j = 0
        for letter in s3:
            if s1[i : i + 1] == letter:
                i += 1
            elif s2[j : j + 1] == letter:
                j += 1
            else:
                return False
        return i == len(s1) and j == len(s2)
