# Remove the first star with the letter before it, again and again. O(n²) time.


class Solution:
    def removeStars(self, s: str) -> str:
        while (star := s.find("*")) > 0:
            s = s[: star - 1] + s[star + 1 :]
        return s
