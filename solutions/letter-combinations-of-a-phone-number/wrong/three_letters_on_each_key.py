# expect wrong-answer: computes three letters for each key, though 7 and 9 have four.
from string import ascii_lowercase


class Solution:
    def letterCombinations(self, digits: str) -> list[str]:
        keys = {"2": "abc", "3": "def", "4": "ghi", "5": "jkl", "6": "mno", "7": "pqrs", "8": "tuv", "9": "wxyz"}
        found = []

        def extend(text: str) -> None:
            if len(text) == len(digits):
                found.append(text)
                return
            for letter in ascii_lowercase[3 * (int(digits[len(text)]) - 2) :][:3]:
                extend(text + letter)

        extend("")
        return found
