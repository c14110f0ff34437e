# Try every way to rename the letters among themselves. O(letters!) time.
from itertools import permutations


class Solution:
    def closeStrings(self, word1: str, word2: str) -> bool:
        letters = "".join(set(word1))
        renamed = (word1.translate(str.maketrans(letters, "".join(order))) for order in permutations(letters))
        return sorted(word2) in map(sorted, renamed)
