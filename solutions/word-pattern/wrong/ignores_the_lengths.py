# expect wrong-answer: compares only as far as the shorter of the two goes.


class Solution:
    def wordPattern(self, pattern: str, s: str) -> bool:
        words = s.split()
        word_of: dict[str, str] = {}
        letter_of: dict[str, str] = {}
        for letter, word in zip(pattern, words):
            if word_of.setdefault(letter, word) != word or letter_of.setdefault(word, letter) != letter:
                return False
        return True
