# expect runtime-error: keeps reading `s` after all of it has matched.


class Solution:
    def isSubsequence(self, s: str, t: str) -> bool:
        matched = 0
        for letter in t:
            if s[matched] == letter:
                matched += 1
        return matched == len(s)
