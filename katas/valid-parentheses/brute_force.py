# Delete adjacent pairs until none is left. O(n²) time.


class Solution:
    def isValid(self, s: str) -> bool:
        while (shorter := s.replace("()", "").replace("[]", "").replace("{}", "")) != s:
            s = shorter
        return s == ""
