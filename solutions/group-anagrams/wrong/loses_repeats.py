# expect wrong-answer: collects each group in a set, so a word that appears twice comes back once.


class Solution:
    def groupAnagrams(self, strs: list[str]) -> list[list[str]]:
        groups = {}
        for word in strs:
            groups.setdefault("".join(sorted(word)), set()).add(word)
        return [sorted(group) for group in groups.values()]
