# Compare the strings one position at a time, and stop at the first difference.


class Solution:
    def longestCommonPrefix(self, strs: list[str]) -> str:
        for index, letter in enumerate(strs[0]):
            if any(index == len(text) or text[index] != letter for text in strs):
                return strs[0][:index]
        return strs[0]
