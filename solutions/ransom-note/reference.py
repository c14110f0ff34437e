# Count the magazine's letters, and use them up.
from collections import Counter


class Solution:
    def canConstruct(self, ransomNote: str, magazine: str) -> bool:
        left = Counter(magazine)
        for letter in ransomNote:
            if left[letter] == 0:
                return False
            left[letter] -= 1
        return True
