# expect runtime-error: does not check whether a string has ended.


class Solution:
    def longestCommonPrefix(self, strs: list[str]) -> str:
        for index, letter in enumerate(strs[0]):
            if any(text[index] != letter for text in strs):
                return strs[0][:index]
        return strs[0]
