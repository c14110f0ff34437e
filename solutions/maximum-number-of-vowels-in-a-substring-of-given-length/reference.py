# Slide a window of k letters, and keep its number of vowels.


class Solution:
    def maxVowels(self, s: str, k: int) -> int:
        vowels = most = 0
        for end, letter in enumerate(s):
            vowels += letter in "aeiou"
            if end >= k:
                vowels -= s[end - k] in "aeiou"
            most = max(most, vowels)
        return most
