# Try every letter at the front. O(2^n) time.


class Solution:
    def numDecodings(self, s: str) -> int:
        codes = map(str, range(1, 27))
        return sum(self.numDecodings(s[len(code) :]) for code in codes if s.startswith(code)) if s else 1
