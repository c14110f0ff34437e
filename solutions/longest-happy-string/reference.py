# Always write the letter with the most copies left that would not be the third in a row.


class Solution:
    def longestDiverseString(self, a: int, b: int, c: int) -> str:
        left = {"a": a, "b": b, "c": c}
        text = ""
        while allowed := [letter for letter in left if left[letter] and not text.endswith(letter * 2)]:
            chosen = max(allowed, key=lambda letter: left[letter])
            text += chosen
            left[chosen] -= 1
        return text
