# expect wrong-answer: joins the 26 counts into a key with nothing between them, so 1, 11 reads as 11, 1.


class Solution:
    def groupAnagrams(self, strs: list[str]) -> list[list[str]]:
        groups = {}
        for word in strs:
            key = "".join(str(word.count(letter)) for letter in "abcdefghijklmnopqrstuvwxyz")
            groups.setdefault(key, []).append(word)
        return list(groups.values())
