# expect wrong-answer: collects every position where all the strings agree, not only the first ones.


class Solution:
    def longestCommonPrefix(self, strs: list[str]) -> str:
        return "".join(letters[0] for letters in zip(*strs) if len(set(letters)) == 1)
