# expect wrong-answer: updates from the shortest prefix up, so one letter of `s` can match two equal letters of `t`.


class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        ways = [1] + [0] * len(t)
        for letter in s:
            for length in range(1, len(t) + 1):
                if t[length - 1] == letter:
                    ways[length] += ways[length - 1]
        return ways[-1]
