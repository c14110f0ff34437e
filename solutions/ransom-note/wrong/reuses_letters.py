# expect wrong-answer: checks that each letter is in the magazine, but not how often.


class Solution:
    def canConstruct(self, ransomNote: str, magazine: str) -> bool:
        return set(ransomNote) <= set(magazine)
