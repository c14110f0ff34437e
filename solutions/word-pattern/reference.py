# Keep the mapping in both directions, and fail at the first pair that contradicts it.


class Solution:
    def wordPattern(self, pattern: str, s: str) -> bool:
        words = s.split()
        if len(words) != len(pattern):
            return False
        word_of: dict[str, str] = {}
        letter_of: dict[str, str] = {}
        for letter, word in zip(pattern, words):
            if word_of.setdefault(letter, word) != word or letter_of.setdefault(word, letter) != letter:
                return False
        return True
