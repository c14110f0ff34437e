# Slide a window as long as `p`, and compare its letter counts with those of `p`.


class Solution:
    def findAnagrams(self, s: str, p: str) -> list[int]:
        surplus, starts = [0] * 26, []
        for letter in p:
            surplus[ord(letter) - ord("a")] -= 1
        for end, letter in enumerate(s):
            surplus[ord(letter) - ord("a")] += 1
            if end >= len(p):
                surplus[ord(s[end - len(p)]) - ord("a")] -= 1
            if not any(surplus):
                starts.append(end + 1 - len(p))
        return starts
