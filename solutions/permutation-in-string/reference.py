# Slide a window as long as `s1`, and compare its letter counts with those of `s1`.


class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        surplus = [0] * 26
        for letter in s1:
            surplus[ord(letter) - ord("a")] -= 1
        for end, letter in enumerate(s2):
            surplus[ord(letter) - ord("a")] += 1
            if end >= len(s1):
                surplus[ord(s2[end - len(s1)]) - ord("a")] -= 1
            if not any(surplus):
                return True
        return False
