# expect wrong-answer: replaces the count at a matching letter, and loses the ways that skip it.


class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        ways = [1] + [0] * len(t)
        for letter in s:
            for length in range(len(t), 0, -1):
                if t[length - 1] == letter:
                    ways[length] = ways[length - 1]
        return ways[-1]
