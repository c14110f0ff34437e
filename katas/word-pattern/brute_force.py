# Replace each letter and each word with the place of its first copy. O(n²) time.


class Solution:
    def wordPattern(self, pattern: str, s: str) -> bool:
        words = s.split()
        return [pattern.index(letter) for letter in pattern] == [words.index(word) for word in words]
