# Slide a window, and move its start past the last copy of each new character.


class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        after_last: dict[str, int] = {}
        start = longest = 0
        for end, character in enumerate(s, 1):
            start = max(start, after_last.get(character, 0))
            after_last[character] = end
            longest = max(longest, end - start)
        return longest
