# expect wrong-answer: skips a letter that is already in the string, as if these were permutations.


class Solution:
    def letterCombinations(self, digits: str) -> list[str]:
        keys = {"2": "abc", "3": "def", "4": "ghi", "5": "jkl", "6": "mno", "7": "pqrs", "8": "tuv", "9": "wxyz"}
        found = []

        def extend(text: str) -> None:
            if len(text) == len(digits):
                found.append(text)
                return
            for letter in keys[digits[len(text)]]:
                if letter not in text:
                    extend(text + letter)

        extend("")
        return found
