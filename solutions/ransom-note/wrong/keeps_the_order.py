# expect wrong-answer: looks for the note's letters in their order, though any order will do.


class Solution:
    def canConstruct(self, ransomNote: str, magazine: str) -> bool:
        letters = iter(magazine)
        return all(letter in letters for letter in ransomNote)
