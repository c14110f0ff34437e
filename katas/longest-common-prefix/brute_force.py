# Test every prefix of the first string against all the strings.


class Solution:
    def longestCommonPrefix(self, strs: list[str]) -> str:
        prefixes = (strs[0][:end] for end in range(len(strs[0]) + 1))
        return max(prefix for prefix in prefixes if all(text.startswith(prefix) for text in strs))
