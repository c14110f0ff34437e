# At each start, cut out as many pieces as there are words, and sort them.


class Solution:
    def findSubstring(self, s: str, words: list[str]) -> list[int]:
        size = len(words[0])

        def pieces(start: int) -> list[str]:
            return [s[index : index + size] for index in range(start, start + size * len(words), size)]

        return [start for start in range(len(s)) if sorted(pieces(start)) == sorted(words)]
