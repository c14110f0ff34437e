# expect wrong-answer: spends the separating letters two at a time


class Solution:
    def longestDiverseString(self, a: int, b: int, c: int) -> str:
        left = {"a": a, "b": b, "c": c}
        text = ""
        while allowed := [letter for letter in left if left[letter] and not text.endswith(letter * 2)]:
            chosen = max(allowed, key=lambda letter: left[letter])
            copies = min(2, left[chosen])
            text += chosen * copies
            left[chosen] -= copies
        return text
