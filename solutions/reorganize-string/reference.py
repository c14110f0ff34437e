# Fill the even places and then the odd ones, starting with the most common letter.
from collections import Counter


class Solution:
    def reorganizeString(self, s: str) -> str:
        counts = Counter(s).most_common()
        evens = (len(s) + 1) // 2
        if counts[0][1] > evens:
            return ""
        grouped = "".join(letter * copies for letter, copies in counts)
        letters = list(s)
        letters[::2], letters[1::2] = grouped[:evens], grouped[evens:]
        return "".join(letters)
