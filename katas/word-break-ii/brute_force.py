# Try a space, and no space, before each letter.


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> list[str]:
        sentences = [s[0]]
        for letter in s[1:]:
            sentences = [sentence + gap + letter for sentence in sentences for gap in ("", " ")]
        return [sentence for sentence in sentences if all(word in wordDict for word in sentence.split())]
