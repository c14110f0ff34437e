# Try every meaning of every star. O(n × 3^n) time.
from itertools import accumulate, product


class Solution:
    def checkValidString(self, s: str) -> bool:
        steps = product(*({"(": [1], ")": [-1], "*": [1, 0, -1]}[character] for character in s))
        return any(sum(changes) == 0 and min(accumulate(changes)) >= 0 for changes in steps)
