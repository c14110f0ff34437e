# expect wrong-answer: lets two letters have the same word.


class Solution:
    def wordPattern(self, pattern: str, s: str) -> bool:
        words = s.split()
        if len(words) != len(pattern):
            return False
        word_of: dict[str, str] = {}
        letter_of: dict[str, str] = {}
        for letter, word in zip(pattern, words):
            if word_of.setdefault(letter, word) != word:
                return False
        return True
