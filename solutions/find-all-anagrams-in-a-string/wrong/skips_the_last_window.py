# expect wrong-answer: stops one window early, so it misses a match at the very end.


class Solution:
    def findAnagrams(self, s: str, p: str) -> list[int]:
        surplus, starts = [0] * 26, []
        for letter in p:
            surplus[ord(letter) - ord("a")] -= 1
        for end, letter in enumerate(s[:-1]):
            surplus[ord(letter) - ord("a")] += 1
            if end >= len(p):
                surplus[ord(s[end - len(p)]) - ord("a")] -= 1
            if not any(surplus):
                starts.append(end + 1 - len(p))
        return starts
