# A prefix can be split if it ends in a word, and what comes before that word can be split.


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        can_split = [True]
        for end in range(1, len(s) + 1):
            can_split.append(any(s.endswith(word, 0, end) and can_split[end - len(word)] for word in wordDict))
        return can_split[-1]
