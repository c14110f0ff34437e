# For each sorted word, go through all the words again. O(n² k log k) time.


class Solution:
    def groupAnagrams(self, strs: list[str]) -> list[list[str]]:
        keys = {"".join(sorted(word)) for word in strs}
        return [[word for word in strs if sorted(word) == list(key)] for key in keys]
