# Try every order of the letters. O(letters!) time.
from itertools import permutations


class Solution:
    def alienOrder(self, words: list[str]) -> str:
        for order in permutations(set("".join(words))):
            keys = [[order.index(letter) for letter in word] for word in words]
            if keys == sorted(keys):
                return "".join(order)
        return ""
